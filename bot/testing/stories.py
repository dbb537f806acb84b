"""Rasa's test stories, judged by the code behind `rasa test`, without its reports and plots."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from bot.agent import load_bot
from recsys.errors import WhybotError


def story_faults(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each story's name, with a line for each intent, entity or action that was predicted wrongly.

    Entities that a story does not mark are no fault here, as they are to `rasa test`: they depend on the catalogue.
    """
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
        _, replayed, _, _ = asyncio.run(_predict_tracker_actions(story, agent, use_e2e=True))
        faults = []
        for event in replayed.events:
            if isinstance(event, WronglyPredictedAction):
                faults.append(f"expected {event.action_name}, got {event.action_name_prediction}")
            elif isinstance(event, WronglyClassifiedUserUtterance):
                if event.predicted_intent != event.intent_name:
                    faults.append(f"> {event.text}: expected {event.intent_name}, got {event.predicted_intent}")
                found = {(entity["entity"], entity["start"], entity["end"]) for entity in event.predicted_entities}
                faults += [
                    f"> {event.text}: expected the {entity['entity']} {entity['value']!r}"
                    for entity in event.entities
                    if "start" in entity and (entity["entity"], entity["start"], entity["end"]) not in found
                ]
        yield story.sender_id, faults
