import sys

from sim.errors import UserError
from sim.micropython import fetch

if __name__ == "__main__":
    try:
        fetch()
    except UserError as error:
        sys.exit(str(error))
