"""Discord on loopback, for `tablekeep serve` as a real process.

simcord keeps the world. This package gives it HTTP, a gateway, rate limits, the rules that it
lacks, and faults to order.
"""

from tests.support.rig.process import Serve, until
from tests.support.rig.service import Fault, Rig

__all__ = ["Fault", "Rig", "Serve", "until"]
