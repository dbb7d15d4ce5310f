"""Rewrites our device source before it is compiled, so that readable code costs no heap.

A board keeps every name and every module's globals in RAM. So constants become their values,
imports that only serve type checking go, and parameters and private attributes share a few short
names. Functions and classes keep theirs, for tracebacks.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping


def _constant_name(node: ast.stmt) -> str | None:
    match node:
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id="const"))):
            return name
    return None


def _constants(module: ast.Module) -> dict[str, int | bytes]:
    values: dict[str, int | bytes] = {}
    definitions = ast.Module([node for node in module.body if _constant_name(node)], [])
    exec(compile(definitions, "constants", "exec"), {"const": lambda value: value}, values)
    return values


class _Inliner(ast.NodeTransformer):
    def __init__(self, module: str, constants: Mapping[str, dict[str, int | bytes]]) -> None:
        self._exported = constants
        self._values = dict(constants[module])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        offered = self._exported.get(node.module or "", {})
        self._values |= {
            a.asname or a.name: offered[a.name] for a in node.names if a.name in offered
        }
        node.names = [alias for alias in node.names if alias.name not in {*offered, "const"}]
        return node if node.names and node.module != "__future__" else ast.Pass()

    def visit_If(self, node: ast.If) -> ast.AST:
        return ast.Pass() if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if _constant_name(node) or ast.unparse(node.targets[0]) == "TYPE_CHECKING":
            return ast.Pass()
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(self._values[node.id]) if node.id in self._values else node


def _own_private(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(value=ast.Name(id="self"), attr=name):
            return name.startswith("_") and not name.startswith("__")
    return False


def _shorten_attributes(module: ast.Module, kept: set[str]) -> None:
    short: dict[str, str] = {}
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute) and _own_private(node) and node.attr not in kept:
            node.attr = short.setdefault(node.attr, f"_{len(short)}")


def _shorten_parameters(scope: ast.Module | ast.ClassDef, kept: set[str]) -> None:
    for function in scope.body:
        if isinstance(function, ast.ClassDef):
            _shorten_parameters(function, kept)
        if not isinstance(function, ast.FunctionDef):
            continue
        names = [argument.arg for argument in function.args.args if argument.arg not in kept]
        short = {name: f"_{index}" for index, name in enumerate(names)}
        for part in (*function.args.args, *function.body):
            for node in ast.walk(part):
                if isinstance(node, ast.Name):
                    node.id = short.get(node.id, node.id)
                elif isinstance(node, ast.arg):
                    node.arg = short.get(node.arg, node.arg)


def shrink(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes all of our modules at once, by dotted name, since one may use another's names."""
    modules = {name: ast.parse(source, name) for name, source in sources.items()}
    constants = {name: _constants(module) for name, module in modules.items()}
    nodes = [node for module in modules.values() for node in ast.walk(module)]
    keywords = {"self", *(node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg)}
    shared = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    shared |= {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and not _own_private(node)
    }
    for name, module in modules.items():
        _Inliner(name, constants).visit(module)
        _shorten_attributes(module, shared)
        _shorten_parameters(module, keywords)
    return {name: ast.unparse(module).encode() for name, module in modules.items()}
