"""Rasa's test stories, judged by the code behind `rasa test`, without its reports and plots."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from bot.agent import load_bot
from recsys.errors import WhybotError


def story_faults(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each story's name, with a line for each intent, entity or action that was predicted wrongly."""
    agent = load_bot().agent
    from rasa.core.test import WronglyClassifiedUserUtterance, WronglyPredictedAction, _predict_tracker_actions
    from rasa.shared.core.generator import TrainingDataGenerator
    from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
    from rasa.shared.core.training_data.structures import StoryGraph
    from rasa.shared.exceptions import RasaException

    assert agent.domain
    try:
        graph = StoryGraph(YAMLStoryReader(agent.domain, str(path)).read_from_file(path))
    except RasaException as error:
        raise WhybotError(f"Cannot read {path} as Rasa test stories: {error}") from error
    stories = TrainingDataGenerator(graph, agent.domain, use_story_concatenation=False, augmentation_factor=0)
    for story in stories.generate_story_trackers():
        results, replayed, _, _ = asyncio.run(_predict_tracker_actions(story, agent, use_e2e=True))
        faults = []
        if results.check_prediction_target_mismatch():
            for event in replayed.events:
                if isinstance(event, WronglyClassifiedUserUtterance):
                    faults.append(f"> {event.text}: expected {event.intent_name}, {event.inline_comment()}")
                elif isinstance(event, WronglyPredictedAction):
                    faults.append(f"expected {event.action_name}, {event.inline_comment()}")
            faults = faults or ["the predictions differ from the story; `rasa test` writes a full report"]
        yield story.sender_id, faults
