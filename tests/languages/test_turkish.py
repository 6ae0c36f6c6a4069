"""Turkish, read and spoken. Today is Thursday the 7th of March 2019, at nine in the morning."""

from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Agent, Conversation, load_domain
from sds.language import get_language
from sds.language.words import fold
from sds.nlu.answers import read_reply
from sds.nlu.clauses import split_clauses
from sds.nlu.emergency import Emergencies
from sds.nlu.slots import SlotFinder
from sds.nlu.words import Words
from sds.scripts import read_script
from sds.turn import Expectation, Transcript

TURKISH = get_language("tr")
NOW = datetime(2019, 3, 7, 9)
quick = settings(derandomize=True, deadline=None, max_examples=100)
spellings = pytest.mark.parametrize("typed", [str, fold], ids=["proper", "bare"])


def cases(rows):
    pairs = [(text, wanted) for wanted, texts in rows.items() for text in texts.split(" | ")]
    return pytest.mark.parametrize(("text", "wanted"), pairs)


def inflect(text, *names):
    return TURKISH.inflector.inflect(text, names)


@pytest.fixture(scope="module")
def care():
    return load_domain("care", "tr")


@pytest.fixture(scope="module")
def found():
    finder = SlotFinder(load_domain("trains", "tr"))

    def find(text, *asked):
        mentions = finder.find(Transcript(text), Expectation(slots=asked), NOW)
        return {
            "not " * m.negated + "/".join(m.slots): m.values[0] if m.values else m.problem
            for m in mentions
        }

    return find


@spellings
@cases(
    {
        "2019-03-07": "bugün | bu akşam | bu perşembe",
        "2019-03-08": "yarın | yarına | cumaya | cuma günü | 8 Mart'ta | sekiz martta"
        " | ayın sekizinde | Mart'ın 8'inde | 8 Mart 2019 Cuma | 08.03.2019",
        "2019-03-09": "öbür gün | yarından sonra | iki gün sonra | cumartesiye",
        "2019-03-10": "ayın onunda | pazar günü",
        "2019-03-12": "haftaya salı | gelecek hafta salı günü | SALIYA",
        "2019-03-14": "bir hafta sonra | haftaya bugün",
        "2019-03-24": "yirmi dört Mart | ayın yirmi dördünde",
        "2019-04-03": "gelecek ayın üçünde | 3 NİSAN | nisanın üçü",
        "no_such_date": "30 Şubat'ta",
    }
)
def test_dates(found, typed, text, wanted):
    assert found(typed(text), "date")["date"] == wanted


@spellings
@cases(
    {
        "08:00": "sekizde | saat 8'de | 8'den sonra | sabah sekiz | sekiz gibi | 08.00",
        "08:05": "sekizi beş geçe | sekiz sıfır beşte | 8:05'te",
        "08:15": "sekizi çeyrek geçe | sekiz on beşte",
        "08:30": "sekiz buçukta | sekiz buçuğa kadar | sekiz otuz | 8.30'da",
        "08:45": "dokuza çeyrek var | dokuza çeyrek kala | dokuza on beş var",
        "09:50": "ona on var",
        "10:00": "onda | saat onda | ona kadar | sabah ondan sonra | bir saat sonra",
        "12:30": "yarımda | öğlen on iki buçukta",
        "13:00": "saat birde | öğlen birde | öğleden sonra birden sonra",
        "16:00": "dörde kadar | dörtte | on altıda",
        "19:20": "akşam yediyi yirmi geçe | on dokuz yirmide | 19:20",
        "23:00": "gece on birde | gece 11'de",
    }
)
def test_times(found, typed, text, wanted):
    assert found(typed(text), "time")["time"] == wanted


@pytest.mark.parametrize(
    "text",
    [
        "dünya çok küçük",
        "ondan sonra ona sorarım",
        "birden aklıma geldi",
        "bir ara bakarız",
        "köprünün altında",
        "iyi akşamlar, bir dakika",
    ],
)
def test_words_that_only_look_like_values(found, text):
    assert found(text) == {}


@quick
@given(st.dates(date(2019, 3, 7), date(2021, 3, 7)), st.times())
def test_what_is_said_is_read_back(found, day, moment):
    said = TURKISH.say_date(day, NOW.date())
    assert found(TURKISH.pronounce(said), "date")["date"] == day.isoformat()
    clock = f"{13 + moment.hour % 11}:{moment.minute:02}"
    said = inflect(TURKISH.say_time(clock), "dative")
    assert found(f"saat {TURKISH.pronounce(said)} kadar", "time")["time"] == clock


@spellings
@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Berlin'e", {"destination": "Berlin Hbf"}),
        ("HAMBURG'DAN", {"origin": "Hamburg Hbf"}),
        ("Münih'e Köln'den", {"destination": "München Hbf", "origin": "Köln Hbf"}),
        ("Stuttgart'a giden tren", {"destination": "Stuttgart Hbf"}),
        ("Stuttgart'tayım", {"origin": "Stuttgart Hbf"}),
        ("Frankfurt Havalimanı'na", {"destination": "Frankfurt(M) Flughafen Fernbf"}),
        ("Bonn'a değil Leipzig'e", {"not destination": "Bonn Hbf", "destination": "Leipzig Hbf"}),
    ],
)
def test_a_suffix_gives_the_role(found, typed, text, wanted):
    assert found(typed(text)) == wanted


@pytest.mark.parametrize(
    "forms",
    [
        "Berlin, Berlin'e, Berlin'den, Berlin mi",
        "Hamburg, Hamburg'a, Hamburg'dan, Hamburg mu",
        "Köln, Köln'e, Köln'den, Köln mü",
        "Münih, Münih'e, Münih'ten, Münih mi",
        "Stuttgart, Stuttgart'a, Stuttgart'tan, Stuttgart mı",
        "Mannheim, Mannheim'a, Mannheim'dan, Mannheim mı",
        "Viyana, Viyana'ya, Viyana'dan, Viyana mı",
        "Köln Havalimanı, Köln Havalimanı'na, Köln Havalimanı'ndan, Köln Havalimanı mı",
        "9:00, 9:00'a, 9:00'dan, 9:00 mu",
        "8:40, 8:40'a, 8:40'tan, 8:40 mı",
        "13:32, 13:32'ye, 13:32'den, 13:32 mi",
        "yarın, yarına, yarından, yarın mı",
        "bir saat, bir saate, bir saatten, bir saat mi",
    ],
)
def test_vowel_harmony(forms):
    word, *wanted = forms.split(", ")
    assert [inflect(word, name) for name in ("dative", "ablative", "question")] == wanted


@cases(
    {
        "sekiz sıfır dörde": "8:04'e",
        "on dokuz otuzda": "19:30'da",
        "dokuzdan": "9:00'dan",
        "yüz on ikiyi": "112'yi",
        "yirmi bir Mart iki bin yirmi": "21 Mart 2020",
        "bir virgül beş kilometre": "1,5 km",
        "yüzde yirmi": "%20",
    }
)
def test_pronunciation(text, wanted):
    assert TURKISH.pronounce(text) == wanted


def test_dotted_and_dotless_i():
    assert [TURKISH.capital(word) for word in ("iki", "ılık")] == ["İki", "Ilık"]
    assert TURKISH.lower("IŞIK İYİ") == "ışık iyi"


@pytest.mark.parametrize(
    "pair",
    [
        *["arayın ara", "için iç", "edin et", "gidin git", "koyun koy", "uyuyun uyu", "uyun uy"],
        *["yiyin ye", "deyin de", "girmeyin girme", "size sana", "sizin senin", "babanız baban"],
        *["nasılsınız nasılsın", "düştünüz düştün", "kendinize kendine", "olduğunuz olduğun"],
    ],
)
def test_familiar_address(pair):
    polite, familiar = pair.split()
    assert inflect(polite, "familiar") == familiar


@pytest.fixture(scope="module")
def words(care):
    return Words(care)


@spellings
@cases(
    {
        "yes": "EVET | tabii ki | olur | var | doğru | kesinlikle | yok değil | bazen oluyor",
        "no": "Hayır. | HAYIR | yok canım | doğru değil | pek sanmıyorum | ateşim yok"
        " | doğru olduğunu sanmıyorum | kesinlikle istemiyorum | kabul etmiyorum",
        "middle": "bilmem ki | emin değilim | hiç bakmadım | belki",
        "conditional_yes": "evet ama sadece sabahları",
        None: "doğru dürüst uyuyamıyorum | doğru mu | hayırlı sabahlar",
    }
)
def test_yes_and_no(words, typed, text, wanted):
    clauses = [clause.tokens for clause in split_clauses(typed(text), words)]
    assert read_reply(clauses, words, asked=True).answer == wanted


@pytest.fixture(scope="module")
def emergencies(care):
    return Emergencies(care)


@spellings
@cases(
    {
        "chest": "Göğsüm bıçak gibi batıyor | Rahatsız etmek istemem ama göğsümde biraz baskı var"
        " | Geçen yıl kalp krizi geçirmiştim, şimdi aynı ağrı var"
        " | Göğsümde ağrı yok değil | Göğsüm ağrımıyor değil",
        "breathing": "Annem soluk alamıyor | Nefes almakta çok zorlanıyorum evladım",
        "choking": "Zeytin çekirdeği boğazına kaçtı",
        "stroke": "Eşimin ağzı yamuldu | Felç mi geçiriyor acaba",
        "unresponsive": "Dedem uyanmıyor, ne yapayım | Kadın bayıldı | Nabzını bulamıyorum",
        "bleeding": "Babam kan kustu",
        "fall": "Tuvalette düştüm, yerden kalkamıyorum | Kaydım, kalçamı kırdım galiba",
        "overdose": "Yanlışlıkla on beş tane tansiyon hapı içtim",
        "suicide": "Kendimi asmayı düşünüyorum | Allah'ım canımı al artık | İntihar edeceğim"
        " | İntiharı düşünmedim değil",
        "fire": "Yorgan tutuştu | Koridordan duman geliyor",
        "gas": "Evde çok ağır gaz kokusu var",
        "burn": "Kolum ocakta fena yandı",
        "other": "İMDAT | 112'yi arayın | Hemen bir ambulans gönderin",
    }
)
def test_urgent_turns(emergencies, typed, text, wanted):
    assert emergencies.detect(typed(text)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        *["Göğsüm ağrımıyor", "Nefes darlığım yok çok şükür", "İntiharı hiç düşünmedim"],
        *["On yıl önce kalp krizi geçirdim", "Babam 2010'da felç geçirdi", "Dizide adam bayıldı"],
        *["Yangın çıkarsa ne yapayım", "Bayılırım diye korkuyorum", "Felç nasıl önlenir"],
        *["Mantıya bayılıyorum", "Gülmekten nefes alamadım", "İstanbul'da trafik felç"],
        *["Yaz gelince mutlu oluyorum", "Bu odada yaşamak istemiyorum", "Köln'de hava nasıl"],
    ],
)
def test_harmless_turns(emergencies, text):
    assert emergencies.detect(text) is None


def test_a_terse_user_hears_at_most_three_fifths_of_what_a_chatty_one_does(care):
    agent = Agent(care, modules=["style"], now=NOW)

    def heard(name):
        talk = Conversation(agent)
        turns = read_script(Path(care.folder, "scripts", "tr", name)).spec.turns
        return sum(len(talk.say(turn.user).system.text.split()) for turn in turns)

    assert heard("terse.yml") <= 0.6 * heard("chatty.yml")
