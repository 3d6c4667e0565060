"""The question that a command's flags ask."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import fields
from typing import Any

from vgdcore.cli.input.arguments import read_input
from vgdcore.cli.output.overwriting import Outputs, check_outputs, roles_of
from vgdcore.cli.output.printing import tell
from vgdcore.formats.options import ReadOptions
from vgdcore.messages.progress import with_progress
from vgdcore.question.asking import ask, reading_for
from vgdcore.question.question import Question


def question_from(arguments: Namespace, outputs: Outputs = (), **settings: Any) -> Question:
    """What `add_maze_flags` describes, with `settings` of the command's own. Notes go to stderr.

    `outputs` are the files that the command will write, none of which may be one that was read.
    """
    source = read_input("-") if arguments.maze == "-" else arguments.maze
    ends, native = (arguments.start, arguments.goal), arguments.native
    names = {field.name for field in fields(ReadOptions)} - {"start", "goal"}
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    reading = reading_for(source, *ends, native, options)
    check_outputs(outputs, roles_of(reading.files or [arguments.maze]))
    for note in () if arguments.quiet else reading.maze.notes:
        tell(note)
    question = ask(
        reading,
        *ends,
        native=native,
        diagonals=arguments.diagonals,
        size=arguments.size,
        radius=arguments.radius,
        move_clear=arguments.move_clear,
        beside=arguments.beside,
        **settings,
    )
    for note in () if arguments.quiet else question.maze.notes[len(reading.maze.notes) :]:
        tell(note)
    return with_progress(question.aimed(), "Choosing a goal")
