"""Running custom actions inside this process, in place of an action server."""

import json
import logging
from dataclasses import asdict
from typing import Any

from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

from actions.services import people
from bot.notices import notice

logger = logging.getLogger(__name__)


class InProcessActions(EndpointConfig):
    """Answers Rasa's calls as rasa-sdk's server would, but for a failing action, which still gets a reply."""

    def __init__(self) -> None:
        super().__init__(url="in-process")
        self.executor = ActionExecutor()
        self.executor.register_package("actions")

    async def request(
        self,
        method: str = "post",
        subpath: str | None = None,
        content_type: str | None = None,
        compress: bool = False,
        **kwargs: Any,
    ) -> dict[str, Any]:
        call = kwargs["json"]
        try:
            with people().transaction():
                return _through_json(await self.executor.run(call | {"tracker": _through_json(call["tracker"])}))
        except Exception:
            logger.exception("%s failed, and nothing that it changed was kept.", call["next_action"])
            reply = notice("failed")
            return {"events": [], "responses": [{"text": reply.text, "custom": asdict(reply) | {"failed": True}}]}


def _through_json(value: object) -> Any:
    """What would come off the wire: a copy that shares nothing with the tracker, with numpy's numbers made plain."""
    return json.loads(json.dumps(value, default=lambda array: array.tolist()))
