"""The forms by name. Every command lists them, and only one that runs a solver imports them."""

FORMS = {
    "cells": "core.solvers.forms.graphs:Cells",
    "triple": "core.solvers.forms.graphs:Triple",
    "cs440": "core.solvers.forms.problems:Cs440",
    "pyamaze": "core.solvers.forms.problems:Pyamaze",
    "cs188": "core.solvers.forms.problems:Cs188",
    "aima": "core.solvers.forms.problems:Aima",
    "adjacency": "core.solvers.forms.graphs:AdjacencyDict",
    "costs": "core.solvers.forms.grids:CostGrid",
    "grid": "core.solvers.forms.grids:NumberGrid",
    "text": "core.solvers.forms.grids:TextGrid",
    "cs50": "core.solvers.forms.grids:Cs50",
}
"""In the order in which they are tried."""
