"""`sds train|eval answers` and `sds train|eval|analyze directness`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sds import SdsError

if TYPE_CHECKING:
    from sds import Domain

BUNDLED = ["care", "coffee", "trains"]
CORPUS = "JSON Lines of `question`, `answer` and `label`, such as Circa."
Domains = Annotated[list[str] | None, Argument(help="Names or folders. Default: all bundled.")]
Language = Annotated[str, Option("--lang", help="The language's code.")]
Out = Annotated[Path, Option(dir_okay=False, help="The model's file.")]
Seed = Annotated[int, Option(min=0, max=2**31, help="Fixes every random draw.")]


def train_answers(
    corpus: Annotated[Path, Argument(help=CORPUS)],
    out: Out = Path("answers.safetensors"),
    epochs: Annotated[int, Option(min=1, max=50)] = 2,
    seed: Seed = 0,
    shared: Annotated[
        bool, Option("--shared", help="Train the small reader that all other languages share.")
    ] = False,
    language: Annotated[str, Option("--lang", help="With --shared, the corpus's language.")] = "en",
) -> None:
    """Train the reader of indirect answers and hints, for `--modules directness:FILE`."""
    with _training(out):
        from sds_directness.answers import shared_training, training
        from sds_directness.answers.corpus import read_examples

        if shared:
            shared_training.train(read_examples(corpus), language, epochs, seed, out)
        else:
            training.train(read_examples(corpus), "en", epochs, seed, out)
    print(f"Talk with it: sds talk --modules directness:{out}")


def eval_answers(
    corpora: Annotated[list[Path], Argument(help=CORPUS)],
    domain: Annotated[str, Option(help="The domain that reads the replies.")] = "care",
    modules: Annotated[str, Option(help="directness, directness:FILE or none.")] = "directness",
    language: Annotated[str | None, Option("--lang", help="The rows' language.")] = None,
) -> None:
    """Score `user.answer` on the rows labelled yes, no, conditional_yes or middle."""
    from dataclasses import replace

    from sds import Agent, load_domain
    from sds_directness.answers.corpus import read_examples
    from sds_directness.answers.evaluation import scores, try_example
    from sds_directness.answers.pretrained import ANSWERS
    from sds_directness.reports import print_table, progress

    examples = {path: [e for e in read_examples(path) if e.label in ANSWERS] for path in corpora}
    if empty := [path for path, rows in examples.items() if not rows]:
        raise SdsError("no row is an answer", where=empty[0], fix=f"Use: {', '.join(ANSWERS)}.")
    loaded = load_domain(domain, language)
    silent = {**loaded.settings, "alarm_command": "", "alarm_webhook": ""}
    agent = Agent(replace(loaded, settings=silent), modules=[] if modules == "none" else [modules])
    rows = []
    for path, its in examples.items():
        found = scores([try_example(agent, example) for example in progress(its, path.name)])
        rows.append([Path(*path.parts[-2:]), len(its), *found.values()])
    print_table(["corpus", "rows", *found], rows)


def train_directness(
    domains: Domains = None,
    out: Out = Path("exchange.safetensors"),
    corpus: Annotated[
        Path | None, Option(dir_okay=False, help="Save the generated dialogues, as JSON Lines.")
    ] = None,
    language: Language = "en",
    seed: Seed = 0,
) -> None:
    """Generate dialogues from domains, and fit dialogue vectors and the directness estimator."""
    with _training(out):
        from sds import write_text
        from sds_directness.exchange.flows import as_json, general_sentences, generate
        from sds_directness.exchange.training import train
        from sds_directness.reports import working

        with working("Generating dialogues, and training"):
            dialogues = generate(_load(domains, language), seed)
            if corpus:
                write_text(corpus, "".join(f"{as_json(talk)}\n" for talk in dialogues))
            train(dialogues + general_sentences(language), seed).save(out)
    print(f"Trained on {len(dialogues)} dialogues. Use it: sds analyze directness --model {out}")


def eval_directness(
    domains: Domains = None,
    folds: Annotated[int, Option(min=2, max=20, help="Folds, split by wording.")] = 10,
    language: Language = "en",
    seed: Seed = 0,
) -> None:
    """Cross-validate the directness estimator and the exchange, on wordings held out."""
    with _training():
        from statistics import mean

        from sds_directness.exchange.evaluation import fold, summarise
        from sds_directness.reports import print_table, progress

        loaded = _load(domains, language)
        outcomes = [
            o for n in progress(range(folds), "Folds") for o in fold(loaded, n, folds, seed)
        ]
    rows = []
    for measure, shares in summarise(outcomes).items():
        groups = [shares["system"], shares["user"], shares["system"] + shares["user"]]
        rows.append([measure, *(f"{mean(g):.3f} of {len(g)}" if g else "-" for g in groups)])
    print_table(["share of wordings", "system", "user", "both"], rows)


def analyze_directness(
    domain: Annotated[str, Argument(help="A bundled name or a folder.")] = "care",
    model: Annotated[Path | None, Option(help="A file from `sds train directness`.")] = None,
    language: Language = "en",
) -> None:
    """Suggest other levels of directness for templates with one wording, as YAML to paste."""
    import yaml

    from sds_directness.exchange.model import Model
    from sds_directness.exchange.suggestions import suggest
    from sds_directness.language import folder

    [loaded] = _load([domain], language)
    found = list(suggest(loaded, Model.load(model or folder(language) / "exchange.safetensors")))
    for one in filter(lambda one: one.wordings, found):
        entry = {one.template: one.wordings}
        print(f"# {one.where}\n{yaml.dump(entry, sort_keys=False, allow_unicode=True, width=999)}")
    without = [one.template for one in found if not one.wordings]
    print(f"# Suggestions for {len(found) - len(without)} of {len(found)} with one wording.")
    if without:
        print(f"# None for: {', '.join(without)}")


def _load(names: list[str] | None, language: str) -> list["Domain"]:
    from sds import load_domain, suggest
    from sds_directness.language import languages

    if language not in (known := languages("exchange.safetensors")):
        fix = suggest(language, known)
        raise SdsError(
            f"directness has no words for '{language}' to reword with", where="--lang", fix=fix
        )
    return [load_domain(name, language) for name in names or BUNDLED]


@contextmanager
def _training(out: Path | None = None) -> Iterator[None]:
    """Finds out before any long work whether the result can be saved."""
    from tempfile import TemporaryFile

    from sds import missing

    try:
        if out:
            out.parent.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=out.parent).close()
        yield
    except ModuleNotFoundError as error:
        raise missing(error.name or "torch") from error
    except OSError as error:
        fix = "Choose a place that you can write to."
        raise SdsError(f"cannot write ({error.strerror})", where=error.filename, fix=fix) from error
