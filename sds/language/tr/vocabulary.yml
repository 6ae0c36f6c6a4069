# See ../en/vocabulary.yml. Words are written folded: ı as i, ç as c, and so on. Turkish marks a
# value's role with a suffix or with the words after it, and denies it afterwards too.
cues_follow: true

small_words: >-
  bir bu su o bunu sunu onu buna suna ona bunun onun bundan ondan bunda onda biri her hic bazi hep
  ben benim bana beni bende biz bizim bize bizi sen senin sana seni siz sizin size sizi
  burada orada buradan oradan buraya oraya ne nasil neden niye nerede nereye nereden hangi kim kac
  mi mu misin misiniz musun musunuz miyim midir var yok degil lazim gerek istiyorum olsun olur
  ve veya ya yahut da de ile ise ki ama fakat ancak cunku eger yoksa icin gibi kadar gore dogru
  once sonra beri yerine sadece yalniz daha en cok pek biraz yine belki galiba sanirim acaba
  evet hayir tamam peki tabii sey yani iste hani ee eee ii hmm ha ah lutfen tesekkurler pardon
  merhaba selam aslinda one onde onden dunya son sona sonu sonda sonunda
  giden gelen kalkan varan

neutral_words: >-
  bir evet hayir yok degil tamam peki sey yani iste ee eee ii hmm ha ah lutfen tesekkurler pardon
  merhaba aslinda sadece ben bu o dedim demistim demek istedim istiyorum olsun olacak lazim yerine
  veya ya ama da de mi mu belki
hedges: gibi civari civarinda sularinda yaklasik saat
fillers: bir sey ee eee ii hmm yani iste
word_searches: [neydi, adi neydi, neydi adi, nasil desem, dur bakayim, bir dakika]

abbreviations: {"&": ve, dk: dakika}

# A small word is never taken apart: "dünya" is no form of "dün", nor "önde" of "on".
suffixes:
  den: [dan, den, tan, ten, ndan, nden, indan, inden, undan, unden, sindan, sinden]
  de: [da, de, ta, te, daki, deki, taki, teki, ydi]
  deyim: [dayim, deyim, tayim, teyim, dayiz, deyiz, tayiz, teyiz]
  inde: [inda, inde, unda, unde, sinda, sinde, indaki, indeki, undaki, undeki, sindaki, sindeki]
  e: [a, e, ya, ye, na, ne, ina, ine, una, une, sina, sine]
  i: [i, u, yi, yu, si, su, ni, nu]
  in: [in, un, nin, nun]
softened: {dord: dort, bucug: bucuk, ceyreg: ceyrek}
endings: [[ndan, ""], [nden, ""], [dan, ""], [den, ""], [tan, ""], [ten, ""],
  [dayim, ""], [deyim, ""], [tayim, ""], [teyim, ""], [dayiz, ""], [deyiz, ""], [tayiz, ""], [teyiz, ""],
  [daki, ""], [deki, ""], [taki, ""], [teki, ""], [nda, ""], [nde, ""], [da, ""], [de, ""], [ta, ""],
  [te, ""], [ya, ""], [ye, ""], [na, ""], [ne, ""], [a, ""], [e, ""], [yi, ""], [yu, ""], [i, ""],
  [u, ""], [nin, ""], [nun, ""], [in, ""], [un, ""], [la, ""], [le, ""], [yla, ""], [yle, ""]]
stem_endings: [iyorum, uyorum, ecegim, acagim, iyor, uyor, ecek, acak, mek, mak, mem, mam]

# Turkish is spelt as it is said, so these mostly turn German spellings into Turkish ones.
sounds:
  - ["t?sch|sh", s]
  - ["ph|pf|v|w", f]
  - ["ck|q", k]
  - [ch, h]
  - [x, ks]
  - ["t?z|ts", s]
  - ["ei|ai|ay|ey", ay]
  - ["\\Bh", ""]
  - [j, y]
  - [b, p]
  - [d, t]
  - [g, k]
  - [m, n]
  - ["[aeiouy]+", a]
  - ["(\\w)\\1+", "\\1"]

denial_links: veya
denials_after: [degil, degildi, yerine, olmaz, olmasin, olmayacak, istemiyorum, istemem, istemedim,
  demedim, yanlis, haric, disinda, uymaz, uymuyor, uygun degil, olmadan, gitmiyorum, gitmeyecegim,
  gitmek istemiyorum, gidemem, binmeyecegim, koymayin, dokunuyor]

corrections: [hayir, yok, pardon, yani, daha dogrusu, aslinda, degil, yerine, dur, sey, ee, eee, ya,
  affedersiniz, ozur dilerim, de, da]

places: {ilk: 0, ilki: 0, ilkini: 0, birinci: 0, birincisi: 0, birincisini: 0, ikinci: 1, ikincisi: 1,
  ikincisini: 1, ucuncu: 2, ucuncusu: 2, ucuncusunu: 2, dorduncu: 3, dorduncusu: 3, sonuncu: -1,
  sonuncusu: -1, sonuncusunu: -1}
place_nouns: olan olani secenek
not_before_places: yirmi otuz ayin

openers: evet hayir yok tamam peki sey yani ee eee ha merhaba pardon
lead_ins: [adim, benim adim, ismim, benim ismim, soyadim]
lead_outs: [lutfen, tesekkurler, tesekkur ederim, olsun, adina, dedim]
titles: dr prof av sayin bay bayan
name_words: name surname ad isim soyad
name_cues: [benim adim, benim ismim, ismim, soyadim]
name_cues_after: [adina, ismine]
name_hints: [ben, adim]

people_words: kisi kisilik yolcu misafir yetiskin people persons guests adults passengers party
