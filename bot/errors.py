"""Errors that a person can do something about."""

from bot.locales import Language, catalogue


class Refusal(Exception):
    """Bad input or settings. It holds a catalogue key, so each front end picks the language."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def words(self, language: Language) -> str:
        return catalogue(language)(self.key, **self.details)

    def __str__(self) -> str:
        return self.words("en")
