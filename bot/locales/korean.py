"""Korean particles, whose form depends on the sound before them."""

FIRST_SYLLABLE, LAST_SYLLABLE, FINALS = ord("가"), ord("힣"), 28


def with_particle(word: str, after_consonant: str, after_vowel: str) -> str:
    """민수 takes 는 and 하늘 takes 은. A word in another script gets both, as 은(는)."""
    last = ord(word.rstrip("’”」) ")[-1:] or " ")
    if not FIRST_SYLLABLE <= last <= LAST_SYLLABLE:
        return f"{word}{after_consonant}({after_vowel})"
    return word + (after_consonant if (last - FIRST_SYLLABLE) % FINALS else after_vowel)
