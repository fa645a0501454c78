"""Each cog reads its interaction, sends a table one command and shows the answer."""

from bot.discord_app.cogs.bearings import Bearings
from bot.discord_app.cogs.campaigns import Campaigns
from bot.discord_app.cogs.characters import Characters
from bot.discord_app.cogs.config import Config
from bot.discord_app.cogs.debriefs import Debriefs
from bot.discord_app.cogs.editor_buttons import EditorButtons
from bot.discord_app.cogs.hosting import Hosting
from bot.discord_app.cogs.interviews import Interviews
from bot.discord_app.cogs.journals import Journals
from bot.discord_app.cogs.levelling import Levelling
from bot.discord_app.cogs.lookups import Lookups
from bot.discord_app.cogs.messages import Messages
from bot.discord_app.cogs.panel_buttons import PanelButtons
from bot.discord_app.cogs.playing import Playing
from bot.discord_app.cogs.privacy import Privacy
from bot.discord_app.cogs.rolling import Rolling
from bot.discord_app.cogs.scenarios import Scenarios
from bot.discord_app.cogs.scheduling import Scheduling
from bot.discord_app.cogs.session import Session
from bot.discord_app.cogs.shows import Shows
from bot.discord_app.cogs.spectating import Spectating
from bot.discord_app.cogs.starting import Starting

COGS = (
    Starting,
    Characters,
    Shows,
    Playing,
    Rolling,
    Levelling,
    Spectating,
    Session,
    Journals,
    Bearings,
    Scheduling,
    Lookups,
    Hosting,
    Config,
    Campaigns,
    Scenarios,
    Debriefs,
    EditorButtons,
    Interviews,
    Privacy,
    PanelButtons,
    Messages,
)
