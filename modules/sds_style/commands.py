"""`sds analyze corpus`, `sds eval style`, `sds train style` and `sds eval adaptation`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sds import SdsError, missing
from sds_style.research.grids import Search

PAPERS_FEATURES = {
    "classifier": [
        "DA",
        "DA+G",
        *(words + more for words in ("U", "UB", "WE") for more in ("", "+DA", "+DA+G")),
    ],
    "selector": ["S+L", "W+U+CS+L", "S+CS+L", "S+W+U+CS+L"],
}
SHIPPED_FEATURES = {"classifier": ["WE+UB+DA+G"], "selector": ["S+H+L"]}

Corpus = Annotated[
    list[Path] | None,
    Argument(help="Files (.jsonl, .csv, .tsv, .xlsx) or folders. Default: the bundled corpus."),
]
Only = Annotated[str | None, Option("--lang", help="Use this language's dialogues alone.")]
Language = Annotated[str, Option("--lang", help="The language's code.")]
Report = Annotated[Path | None, Option(help="A folder for the tables as CSV, and any plots.")]
Classifier = Annotated[
    list[str] | None, Option(help="Features to try, such as WE+DA, from DA G U UB WE. Repeatable.")
]
Selector = Annotated[
    list[str] | None, Option(help="Features to try, such as S+L, from S U W CS L H. Repeatable.")
]
SearchOption = Annotated[
    Search,
    Option(help="Sample the grid's cheap points or all of them, try each, or do not search."),
]
Samples = Annotated[int, Option(min=1, help="How many settings a sample holds.")]
Folds = Annotated[int, Option(min=2, max=100, help="Cross-validation folds, split by dialogue.")]
Seed = Annotated[int, Option(min=0, max=2**32 - 1, help="Fixes folds, sample and first weights.")]
Vectors = Annotated[Path | None, Option(help="fastText vectors (.vec, .vec.gz) for WE.")]
Tagger = Annotated[str, Option(help="A spaCy pipeline for G, such as de_core_news_sm.")]


def analyze_corpus(corpus: Corpus = None, report: Report = None, language: Only = None) -> None:
    """Print a rated corpus's distributions, rater agreement and user-to-system correlations."""
    with research(report):
        from sds_style.research.analysis import analyse
        from sds_style.research.reader import read_corpus

        for table in analyse(read_corpus(corpus, language)):
            table.print()
            if report:
                table.save(report)


def eval_style(
    corpus: Corpus = None,
    classifier: Classifier = None,
    selector: Selector = None,
    search: SearchOption = Search.QUICK,
    samples: Samples = 3,
    folds: Folds = 10,
    seed: Seed = 0,
    vectors: Vectors = None,
    tagger: Tagger = "",
    report: Report = Path("style-report"),
    language: Only = None,
) -> None:
    """Cross-validate the style classifier and selector, with each of the paper's feature sets.

    With --classifier or --selector, only what they name is run.
    """
    with research(report):
        from sds_style.research import lexicon, reader, runner

        features = _chosen(classifier, selector) or PAPERS_FEATURES
        plan = runner.Plan(features, search, samples, folds, seed, report)
        acts = reader.read_corpus(corpus, language)
        list(runner.evaluate(acts, lexicon.collect(acts, tagger, vectors), plan))


def train_style(
    corpus: Corpus = None,
    out: Annotated[Path, Option(help="The model's file.")] = Path("style.safetensors"),
    classifier: Classifier = None,
    selector: Selector = None,
    search: SearchOption = Search.QUICK,
    samples: Samples = 3,
    folds: Folds = 10,
    seed: Seed = 0,
    vectors: Vectors = None,
    tagger: Tagger = "",
    report: Report = None,
    language: Only = None,
) -> None:
    """Train a style model for `--modules style:FILE`, and print its cross-validated scores."""
    if out.is_dir():
        raise SdsError("this is a folder", where=out, fix="Give --out a file's name.")
    with research(report, out.parent):
        from sds_style.research import lexicon, reader, runner

        features = SHIPPED_FEATURES | _chosen(classifier, selector)
        plan = runner.Plan(features, search, samples, folds, seed, report)
        acts = reader.read_corpus(corpus, language)
        runner.train(acts, lexicon.collect(acts, tagger, vectors), plan).save(out)
    print(f"Talk with it: sds talk --modules style:{out}")


def eval_adaptation(
    rounds: Annotated[int, Option(min=1, help="Of 36 users: 4 manners with 9 likings.")] = 2,
    reacts: Annotated[
        float, Option(min=0, max=1, help="How likely a user is to react to a style they dislike.")
    ] = 0.8,
    baselines: Annotated[bool, Option(help="Also run mimicking and each fixed style.")] = True,
    model: Annotated[Path | None, Option(help="From `sds train style`.")] = None,
    seed: Annotated[int, Option(help="Fixes what the users say and do.")] = 0,
    language: Language = "en",
) -> None:
    """Measure how soon the style module finds what simulated users like."""
    from sds_style.research import simulation

    policies = simulation.policies(model)
    chosen = policies if baselines else {"Adaptive": policies["Adaptive"]}
    simulation.compare(chosen, simulation.users(rounds, reacts, seed, language)).print()


def _chosen(*given: Sequence[str] | None) -> dict[str, list[str]]:
    return {
        part: list(dict.fromkeys(name.upper().replace(" ", "") for name in names))
        for part, names in zip(PAPERS_FEATURES, given, strict=True)
        if names
    }


@contextmanager
def research(*folders: Path | None) -> Iterator[None]:
    """Makes the output folders before any long work, and explains what can go wrong round it."""
    try:
        for folder in filter(None, folders):
            folder.mkdir(parents=True, exist_ok=True)
        yield
    except ModuleNotFoundError as error:
        raise missing((error.name or "scipy").partition(".")[0]) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        fix = "Choose a place that you can write to."
        what = f"cannot write here ({error.strerror})"
        raise SdsError(what, where=error.filename or "", fix=fix) from error
