def _adapt_to_kattis(is_checker: bool, is_cms: bool) -> None:
    """The program below goes on in a child, whose word we turn into 42 or 43."""
    import os
    import sys
    import traceback
    from pathlib import Path

    def crash(kind: type[BaseException], error: BaseException, _: object) -> None:
        traceback.print_exception(kind, error, error.__traceback__)
        sys.stderr.flush()
        os._exit(3)  # Python's own status, 1, would be a wrong answer.

    if is_checker:  # From `INPUT ANSWER FEEDBACK_DIR < OUTPUT` to three files.
        question, answer, feedback = sys.argv[1:4]
        output, printed, message = (
            Path(feedback, name) for name in ("team_output", "printed", "judgemessage.txt")
        )
        output.write_bytes(sys.stdin.buffer.read())
        for number, path in enumerate((printed, message), 1):
            os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644), number)
        sys.argv[1:] = [question, answer, str(output)] if is_cms else [question, str(output), answer]
    if os.fork() == 0:
        sys.excepthook = crash
        return
    status = os.waitstatus_to_exitcode(os.wait()[1])
    if not is_checker:
        os._exit(42 if status == 0 else 43)
    stdout = printed.read_bytes()
    output.unlink()
    printed.unlink()
    if is_cms:
        os._exit(1 if status != 0 else 43 if float(stdout.split()[0]) < 1 else 42)
    # testlib's _pc(N) exits with N, whatever else that status means, so only its message tells.
    is_partial = (message.read_bytes() or stdout).startswith(b"partially correct (")
    os._exit(43 if is_partial or status in (1, 2, 7) else 42 if status == 0 else 1)
