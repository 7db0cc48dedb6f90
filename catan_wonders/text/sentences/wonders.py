"""What is said about any wonder, and each wonder's own sentences from its words."""

from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.sentences.sentence import Sentence

_ABOUT_ANY = {
    "wonder.off": Sentence(
        "wonders.off", "This game is played without wonders.", "Dieses Spiel läuft ohne Weltwunder."
    ),
    "wonder.needs_city": Sentence(
        "{wonder}.site",
        "The site for {wonder} is a city, not a hex.",
        "Der Bauplatz für {wonder_object} ist eine Stadt, kein Feld.",
    ),
    "wonder.needs_hex": Sentence(
        "{wonder}.site",
        "The site for {wonder} is a hex, not a corner.",
        "Der Bauplatz für {wonder_object} ist ein Feld, keine Kreuzung.",
    ),
    "wonder.no_city": Sentence(
        "wonders.site", "{player} has no city at {place}.", "{player} hat keine Stadt an {place_dative}."
    ),
    "wonder.settlement": Sentence(
        "wonders.site",
        "{player} has only a settlement at {place}; a wonder needs a city.",
        "{player} hat an {place_dative} nur eine Siedlung; ein Weltwunder braucht eine Stadt.",
    ),
    "wonder.not_land": Sentence("wonders.site", "A wonder must stand on land.", "Ein Weltwunder muss an Land stehen."),
    "wonder.shared": Sentence(
        "wonders.shared", "The site is taken by {wonder}.", "Der Bauplatz ist durch {wonder_object} belegt."
    ),
    "wonder.exists": Sentence(
        "wonders.once",
        "{other} has {wonder} already; each wonder exists once.",
        "{other} hat {wonder_object} schon; jedes Weltwunder gibt es nur einmal.",
    ),
    "wonder.unbuilt": Sentence("theft.steal", "Nobody has {wonder}.", "Niemand hat {wonder_object}."),
    "wonder.own": Sentence(
        "theft.site", "You cannot attack your own wonder.", "Das eigene Weltwunder darf man nicht angreifen."
    ),
    "wonder.built": Sentence(
        "wonders.points",
        "{player} builds {wonder} and gains {n_points}.",
        "{player} baut {wonder_object} und erhält {n_points}.",
    ),
    "wonder.card_city": Sentence(
        "wonders.site",
        "The card goes under the city at {place}.",
        "Die Karte kommt unter die Stadt bei {place_dative}.",
    ),
    "wonder.card_hex": Sentence(
        "wonders.site", "The card goes on {place}{under_chip}.", "Die Karte kommt auf {place_accusative}{under_chip}."
    ),
    "wonder.stolen": Sentence(
        "theft.steal",
        "{player} takes {wonder} from {other}; the 3 knights are shuffled into the deck.",
        "{player} stiehlt {wonder_object} von {other}; die 3 Ritter werden in den Stapel gemischt.",
    ),
    "wonder.destroyed": Sentence(
        "theft.destroy",
        "{player} destroys {other}'s wonder, {wonder}; the 2 knights are shuffled into the deck. Anyone may build "
        "that wonder again.",
        "{player} zerstört {wonder_object} von {other}; die 2 Ritter werden in den Stapel gemischt. Das "
        "Weltwunder ist wieder frei.",
    ),
}

ABOUT_WONDERS = _ABOUT_ANY | {
    key: Sentence(*parts) for words in WONDERS.values() for key, parts in words.sentences.items()
}
