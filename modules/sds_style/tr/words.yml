# See ../en/words.yml. Turkish says in suffixes much of what English says in small words.
worth: 1.26

fillers: ['e{2,}', 'ı{2,}', h+ı*m+, mm+]

mild: [biraz, birazcık, azıcık, az biraz, bir tık, hafifçe, o kadar da, ortası]

classes:
  speaker: ben benim bana beni bende biz bizim bize bizi kendim *yorum *yoruz *eceğim *acağım
  hearer: sen senin sana seni siz sizin size sizi *sınız *siniz *sunuz *sünüz
  person: o onun ona onu onlar onların kendisi
  thing: bu bunu buna bunun şu şunu bunlar burada burası orada orası
  vague: şey şeyler biri birisi birkaç bazı herhangi falan filan
  article: bir
  preposition: için ile gibi kadar göre sonra önce beri hakkında doğru
  coordinator: ve veya ya de da ayrıca hem
  subordinator: çünkü ama fakat ancak diye ki zaten *ken *ince *ınca *diği *dığı *duğu
  condition: eğer şayet yoksa varsa keşke olsa *rsa *rse *sam *sem *sak *sek *saydı *seydi
  question: ne nasıl neden niye nerede nereye kaç kaçta hangi
  copula: var mı mi mu mü
  past: idi vardı yoktu *mıştı *mişti *yordu *yordum *dım *dim *dum *tım *tim
  auxiliary: lazım gerek gerekiyor *ecek *acak *malı *meli
  modal: olabilir olurdu olmazdı *bilir *bilirim *bilirdi *bilirsiniz *erdim *ardım *irdi *ırdı
  negation: değil yok hiç asla kimse *mıyor *miyor *muyor *mıyorum *miyorum *muyorum *maz *mez
  answer: evet hayır yo aynen
  hedge: belki galiba sanırım herhalde acaba sanki biraz pek bence umarım sayılır denemez diyordum
  degree: çok gerçekten oldukça epey bayağı daha en fazla sadece yalnızca hep
  marker: ah ay yani işte hani aslında valla doğrusu neyse açıkçası
  evaluation: güzel iyi harika hoş şahane mükemmel faydalı memnun mutlu fena
  want: istiyorum isterim istiyoruz arıyorum ihtiyacım tercih
  command: bul bulun ver verin söyle söyleyin gönder ayır ayırın aç kapat oku ara getir yap yapın
  please: lütfen rica zahmet
  thanks: teşekkürler teşekkür sağ sağol
  number: iki üç dört beş altı yedi sekiz dokuz on yirmi otuz
