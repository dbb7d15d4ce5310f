import sys

from sim.device.micropython import fetch
from sim.errors import UserError

if __name__ == "__main__":
    try:
        fetch()
    except UserError as error:
        sys.exit(str(error))
