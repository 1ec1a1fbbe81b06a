import gc
import sys

# `python -m` looks in the working folder first, where a user's core.py would hide ours.
sys.path.append(sys.path.pop(0))

if __name__ == "__main__":
    gc.set_threshold(50_000)  # imports make no garbage, so looking for some only delays them
    from tui.cli import main

    main()
