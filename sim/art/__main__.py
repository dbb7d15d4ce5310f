import sys

from sim.art.build import TARGET, build
from sim.errors import UserError

if __name__ == "__main__":
    try:
        files = build()
    except UserError as error:
        sys.exit(str(error))
    for stale in TARGET.glob("*.bin"):
        stale.unlink()
    for name, content in files.items():
        (TARGET / name).write_bytes(content)
    print(f"Built {len(files)} files in {TARGET}")
