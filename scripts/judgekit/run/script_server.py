"""script_server.py SCRIPT MODULE...: starts Python once, and forks for each run of the script.

The warden starts this as a program, and warden/script_server.hpp is the other side. It loads no module that
Python has not built in, but for those named, so that the script finds Python as it would have been.
"""

import _thread
import atexit
import builtins
import gc
import os
import resource  # noqa: F401 (os.wait4 would load it later, which would look like the script's doing)
import sys

ORDERS = 3
REPLIES = 1
SIZE_DIGITS = 9


def read_exactly(size: int) -> bytes:
    text = b""
    while len(text) < size:
        if not (more := os.read(ORDERS, size - len(text))):
            os._exit(0)
        text += more
    return text


def serve() -> "list[str]":
    """Forks for each order from the warden. It returns only in a child, with that child's order."""
    os.write(REPLIES, b"ready\n")
    while True:
        order = read_exactly(int(read_exactly(SIZE_DIGITS)))
        child = os.fork()
        if child == 0:
            return os.fsdecode(order).split("\0")[:-1]
        _, status, usage = os.wait4(child, 0)
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(
            REPLIES, b"status=%d microseconds=%d kilobytes=%d\n" % (status, microseconds, usage.ru_maxrss)
        )


def take_streams(paths: "list[str]") -> None:
    os.setsid()
    os.close(ORDERS)
    for number, path in enumerate(paths):
        descriptor = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        os.dup2(descriptor, number)
        os.close(descriptor)


def fresh_main(script: str) -> "dict[str, object]":
    main = sys.modules["__main__"] = type(sys)("__main__")
    loader = type(globals()["__loader__"])("__main__", script)
    vars(main).update(__file__=script, __cached__=None, __loader__=loader)
    vars(main).update(__builtins__=builtins)
    if sys.hexversion < 0x030E0000:  # From Python 3.14 on, a module has none until it is asked for them.
        vars(main).update(__annotations__={})
    return vars(main)


def leave(status: object, module_count: int) -> None:
    """Ends the process. Python's own way out takes longer than most scripts, so it is used only if needed."""
    has_work = (
        not (status is None or (type(status) is int and 0 <= status <= 255))
        or len(sys.modules) != module_count
        or _thread._count() > 0
        or atexit._ncallbacks() > 0
        or any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
        or (sys.stdout, sys.stderr) != (sys.__stdout__, sys.__stderr__)
        or sys.stdout.closed
        or sys.stderr.closed
    )
    if has_work:
        raise SystemExit(status)
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status if isinstance(status, int) else 0)


def main() -> None:
    script, *modules = sys.argv[1:]
    for name in modules:
        __import__(name)
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):  # noqa: PTH120 (pathlib is slow to load)
        sys.path[0] = os.path.dirname(os.path.realpath(script))  # noqa: PTH120
    with open(script, "rb") as file:  # noqa: PTH123
        text = file.read()
    code = compile(text, script, "exec", dont_inherit=True)
    module_count = len(sys.modules)
    gc.freeze()  # Or the collector would touch, and so copy, every page that a child shares with us.
    script_globals = fresh_main(script)

    stdin, stdout, stderr, folder, *sys.orig_argv = serve()
    take_streams([stdin, stdout, stderr])
    if folder:
        os.chdir(folder)
    sys.argv = sys.orig_argv[1:]
    status: object = None
    try:
        exec(code, script_globals)
    except SystemExit as leaving:
        status = leaving.code
    except Exception as error:
        its_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(its_frames), its_frames)
        status = 1
    leave(status, module_count)


if __name__ == "__main__":
    main()
