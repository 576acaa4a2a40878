"""What a mock answers when it is asked to play."""

import json
import re
from random import Random


def question(body):
    return body["messages"][-1]["content"]


def job_of(prompt):
    return next(job for job in ("say", "fascist", "choice") if f'", "{job}": ' in prompt[-400:])


def sensible(body, talkative=0.3):
    """Votes Ja and otherwise picks by chance. The same prompt gets the same reply."""
    prompt = question(body)
    rng = Random(prompt)
    names = re.search(r"Clockwise: (.*)\.", prompt)[1].split(", ")
    options = re.findall(r"^(\d+)\. (.*)", prompt, re.M)
    answers = {
        "say": lambda: f"I think {rng.choice(names)} is a fascist." * (rng.random() < talkative),
        "fascist": lambda: dict.fromkeys(names, 50),
        "choice": lambda: 1 if options[0][1] == "Vote Ja" else rng.randint(1, len(options)),
    }
    job = job_of(prompt)
    return json.dumps(
        {"reasoning": f"<b>Secret</b> plan {rng.randrange(10**6)}", job: answers[job]()}
    )


def silent(body):
    """For tests that are not about talk. Reading its lines is most of what a game costs."""
    return sensible(body, talkative=0)
