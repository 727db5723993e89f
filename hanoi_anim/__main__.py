"""The command. It takes the signals first: loading the rest is long enough for a Ctrl-C."""

import gc
import signal
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def main() -> None:
    for number in _STOPS:
        # Under nohup, the hang-up is to stay ignored.
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    # Most objects are modules' and live to the end: searching them often for garbage is slow.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from hanoi_anim.cli.main import run

    run()


def _stop(number: int, frame: object) -> None:
    # A second signal must not cut the clean-up short.
    for each in _STOPS:
        signal.signal(each, signal.SIG_IGN)
    sys.exit(128 + number)


if __name__ == "__main__":
    main()
