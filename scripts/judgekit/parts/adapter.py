def _adapt_to_kattis(is_checker: bool) -> None:
    """The testlib-style program below goes on in a child, whose exit status we turn into 42 or 43."""
    import os
    import sys
    import traceback
    from pathlib import Path

    if is_checker:  # From `INPUT ANSWER FEEDBACK_DIR < OUTPUT` to `INPUT OUTPUT ANSWER`.
        question, answer, feedback = sys.argv[1:4]
        output = Path(feedback, "team_output")
        output.write_bytes(sys.stdin.buffer.read())
        os.dup2(os.open(Path(feedback, "judgemessage.txt"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644), 2)
        sys.argv[1:] = [question, str(output), answer]
    if os.fork() == 0:

        def crash(kind: type[BaseException], error: BaseException, _: object) -> None:
            traceback.print_exception(kind, error, error.__traceback__)
            sys.stderr.flush()
            os._exit(3)  # Python's own status, 1, would be a wrong answer.

        sys.excepthook = crash
        return
    grade = os.waitstatus_to_exitcode(os.wait()[1])
    if is_checker:
        output.unlink()
    os._exit(42 if grade == 0 else 43 if not is_checker or grade in (1, 2, 7) else 1)
