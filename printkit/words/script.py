"""The rules as the host reads them, and the two texts that can be pasted into a message."""

from printkit.words.voice import Clause, Voice


def welcome(voice: Voice) -> str:
    return " ".join(voice.sentences("rules.welcome"))


def spoken_rules(voice: Voice) -> list[Clause]:
    extras = [Clause(voice.say("rules.extra.lead"), sentence) for sentence in voice.plan.party.extra_rules]
    return voice.clauses("rules.clauses") + extras


def rules_text(voice: Voice) -> str:
    facts = " · ".join(f"{fact.lead}: {fact.body}" for fact in voice.clauses("rules.facts"))
    twice = f" ({voice.say('rules.twice')}.)"
    rules = "\n".join(
        f"{number}. {clause.lead} {clause.body}{twice if clause.twice else ''}"
        for number, clause in enumerate(spoken_rules(voice), start=1)
    )
    return _paragraphs(f"{voice.title}\n{facts}", welcome(voice), rules, _link(voice))


def invitation_text(voice: Voice) -> str:
    return _paragraphs(
        f"{voice.title}\n{voice.say('invitation.invited')}",
        "\n".join(voice.sentences("invitation.details")),
        "\n".join(voice.sentences("invitation.bring")),
        " ".join(voice.sentences("invitation.teaser")),
        _link(voice),
    )


def _link(voice: Voice) -> str:
    return voice.say("invitation.link") if voice.plan.party.url else ""


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))
