"""Decisions: who decides, and what is legal. A choice is plain data that JSON can carry."""

from spearhead.engine.decisions.base import (
    ASK,
    Choice,
    ChoiceError,
    Decision,
    IllegalChoiceError,
    MalformedChoiceError,
    Refusal,
    Topic,
)
from spearhead.engine.decisions.options import (
    PASS,
    ChooseAbility,
    ChooseMany,
    ChooseOne,
    Offer,
    Word,
)
from spearhead.engine.decisions.positions import (
    ChooseMove,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    MoveKind,
)
from spearhead.engine.decisions.targets import ChooseTargets, Line

__all__ = [
    "ASK",
    "PASS",
    "Choice",
    "ChoiceError",
    "ChooseAbility",
    "ChooseMany",
    "ChooseMove",
    "ChooseOne",
    "ChoosePlacement",
    "ChoosePose",
    "ChooseReturn",
    "ChooseTargets",
    "Decision",
    "IllegalChoiceError",
    "Line",
    "MalformedChoiceError",
    "MoveKind",
    "Offer",
    "Refusal",
    "Topic",
    "Word",
]
