import sys

from sim.errors import UserError
from sim.ship.art.build import LAYOUTS, art_files

if __name__ == "__main__":
    try:
        for layout in LAYOUTS:
            size = sum(map(len, art_files([layout]).values()))
            print(f"{layout[0]} x {layout[1]}: {size // 1024} KB of art")
    except UserError as error:
        sys.exit(str(error))
