"""Entities from the loaded catalogue."""

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class CatalogueEntityExtractor(GraphComponent):
    """Finds places, dishes, wishes and the like with the catalogue's lexicon. It learns nothing."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "CatalogueEntityExtractor":
        return cls()

    def process(self, messages: list[Message]) -> list[Message]:
        from actions.services import guide  # training loads this module, and must need no catalogue

        for message in messages:
            found = [
                {"entity": mention.kind, "value": mention.value, "start": mention.start, "end": mention.end}
                | ({"role": "not"} if mention.negated else {})
                for mention in guide().lexicon.find(message.get(TEXT) or "")
            ]
            message.set(ENTITIES, message.get(ENTITIES, []) + found, add_to_output=True)
        return messages
