import sys

# `python -m` looks in the working folder first, where a user's core.py would hide ours.
sys.path.append(sys.path.pop(0))

if __name__ == "__main__":
    from mazescope.cli import main

    main()
