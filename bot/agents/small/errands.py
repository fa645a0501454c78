"""Writes the steps for talking, looking, travelling, trading, resting and attacking.

Code knows the shape of each, so a small model is asked only for a sum, or whether words pry.
"""

from dataclasses import dataclass

from bot.agents.prompting.lines import as_data
from bot.agents.roles.player_options import journey
from bot.agents.small import weights
from bot.agents.small.action_classifier import Classifier
from bot.agents.small.part_meanings import Meaning
from bot.game.engine.rulings import Check, Reading, Step
from bot.game.session.views import RefereeView
from bot.game.world import operations as op
from bot.presentation.world import money
from bot.text.similarity import terms

MAX_PRICE_LISTS = 2


@dataclass(frozen=True)
class Errands:
    classifier: Classifier
    view: RefereeView
    seat: str

    async def reading(self, meaning: Meaning, *, may_pry: bool) -> Reading:
        """Give a meaning's steps, and word it for a player who is asked to pick."""
        view, seat, thing, person = self.view, self.seat, meaning.thing, meaning.person
        steps, sum_ = [Step()], ""
        match meaning.kind:
            case "say":
                steps = [await self._talk(meaning) if may_pry else Step(talks_to=person)]
            case "look":
                steps = [self.search() or Step()]
            case "go":
                steps = [journey(view, thing)]
            case "take":
                steps = [Step(success=(op.MoveItem(name=thing, to=seat),))]
            case "buy":
                offered = await self._amount(meaning.text)
                price = await self._price(thing, offered)
                steps, sum_ = [self._purchase(meaning, price, offered)], self._money(price)
            case "give" if thing:
                steps = [Step(success=(op.MoveItem(name=thing, giver=seat, to=person),))]
            case "give":
                amount = await self._amount(meaning.text) or 1
                steps = [Step(success=(op.Pay(amount=amount, giver=seat, to=person),))]
                thing = self._money(amount)
            case "sleep":
                steps = [Step(success=(op.Rest(length="long"),))]
            case "wait":
                steps = [Step(success=(op.Rest(length="short"),))]
            case "attack":
                is_new = any(npc.name == person for npc in view.setting.npcs)
                fight = Step(success=(op.Fight(foes=(op.FoeGroup(name=person),)),))
                steps = [*[fight] * is_new, Step(targets=(person,))]
        say = self.classifier.say
        text = say(f"reading-{meaning.kind}", thing=thing, person=person, money=sum_)
        return Reading(text=text, steps=tuple(steps))

    def search(self) -> Step | None:
        """Roll for a clue that an author has put in this place, if one is left."""
        facts, setting = self.view.truth.facts, self.view.setting
        known = {fact.text for fact in facts.values() if not fact.is_hidden}
        about_here = (facts[each] for ids in facts.under("subject", [setting.id]) for each in ids)
        clues = (clue for fact in about_here if fact.is_hidden for clue in fact.clues)
        here = (each for each in clues if terms(setting.title) <= terms(each) and each not in known)
        if not (clue := next(here, "")):
            return None
        wits = self.view.campaign.system.knacks["wits"]
        return Step(check=Check(skill=wits), success=(op.NoteFact(text=clue),))

    async def _talk(self, meaning: Meaning) -> Step:
        """Rule on words to someone. Those that pry into a secret take a roll."""
        name, say = meaning.person, self.classifier.say
        if not (name and self.view.truth.is_hidden(name)):
            return Step(talks_to=name)
        task = say("classifier-secret", name=name)
        if await self.classifier.is_a_try_at(meaning.text, task) <= weights.MIN_PRYING:
            return Step(talks_to=name)
        return Step(
            talks_to=name,
            check=Check(skill="charm"),
            success=(op.Reveal(fact=name),),
            failure=(op.Tell(text=say("stance-evade", name=name)),),
        )

    def _purchase(self, meaning: Meaning, price: int, offered: int) -> Step:
        """Pay the price, unless less was offered. Someone who is wary has to be talked round."""
        seller, say = meaning.person, self.classifier.say
        if 0 < offered < price:
            asks = say("small-asks-more", name=seller, item=meaning.thing, money=self._money(price))
            return Step(talks_to=seller, success=(op.NoteFact(text=asks),))
        deal = (
            op.Pay(amount=price, giver=self.seat, to=seller),
            op.MoveItem(name=meaning.thing, giver=seller, to=self.seat),
        )
        if self.view.truth.people[seller].npc.attitude not in ("wary", "hostile"):
            return Step(success=deal)
        refusal = op.Tell(text=say("small-will-not-sell", name=seller))
        return Step(check=Check(skill="charm"), success=deal, failure=(refusal,))

    async def _price(self, item: str, offered: int) -> int:
        """Ask what a thing costs, beside the known prices. With none for it, an offer is taken."""
        currency = self._currency
        known = (fact for fact in self.view.truth.facts.values() if not fact.is_hidden)
        lists = [f for f in known if terms(currency) & f.terms or currency in f.text]
        lists.sort(key=lambda fact: -len(terms(item) & fact.terms))
        if offered and not any(terms(item) & fact.terms for fact in lists):
            return offered
        question = self.classifier.say("classifier-price", item=as_data(item), currency=currency)
        texts = (as_data(fact.text) for fact in lists[:MAX_PRICE_LISTS])
        return await self.classifier.amount(*texts, question) or 1

    async def _amount(self, text: str) -> int:
        if not self.classifier.names_money(text, self._currency):
            return 0
        say = self.classifier.say
        question = say("classifier-amount", currency=self._currency, action=as_data(text))
        return await self.classifier.amount(question)

    @property
    def _currency(self) -> str:
        return self.view.campaign.currency or self.classifier.say("coins")

    def _money(self, amount: int) -> str:
        return money(amount, self.view.campaign.currency, self.classifier.say)
