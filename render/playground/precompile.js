// Run once by Node.js. Pyodide spends most of its start on compiling its own library, so this
// adds the compiled modules that a playground needs. Only that Python can compile for itself.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/cache", ".");
pyodide.runPython(`
import dataclasses, difflib, fractions, gettext, gzip, hashlib, heapq, html, importlib.resources
import importlib.util, marshal, os, pickle, pkgutil, random, sys, tempfile, tomllib, zipfile

library = os.path.dirname(os.__file__)
used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
unchecked = importlib.util.MAGIC_NUMBER + bytes([1]).ljust(12, bytes(1))  # as in PEP 552
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/cache/python_stdlib.zip", "w") as new:
    for name in old.namelist():
        new.writestr(zipfile.ZipInfo(name), source := old.read(name))
        if (path := f"{library}/{name}") in used:
            code = marshal.dumps(compile(source, path, "exec"))
            new.writestr(zipfile.ZipInfo(f"{name}c"), unchecked + code)
`);
