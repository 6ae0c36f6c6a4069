good_morning:
  act: MorningGreet
  direct: Günaydın.
good_afternoon:
  act: AfternoonGreet
  direct: İyi günler.
good_evening:
  act: EveningGreet
  direct: İyi akşamlar.
greet_by_name:
  act: PersonalGreet
  direct: "{part_of_day.greeting} {name}."
how_are_you:
  act: AskWellBeing
  direct: <Nasılsınız>?
  softened: <Kendinizi> nasıl <hissediyorsunuz>?
  indirect: Ne var ne yok, <keyfiniz> nasıl?
farewell_by_name:
  act: PersonalBye
  direct: Hoşça <kalın> {name}.
  details:
    - <Kendinize> çok iyi <bakın>.
    - Yine konuşmak <isterseniz> <seslenmeniz> yeter.
good_night:
  act: EveningBye
  direct: İyi geceler[ {name}].
  details:
    - Rahat <uyuyun>.
ask_name: <Size> nasıl hitap edeyim?
name_learnt:
  act: PersonalGreet
  direct: Memnun oldum {name}.
  details:
    - Konuşmamız boyunca <size> böyle hitap edeceğim.
your_name_is: <Adınız> {name}.
name_unknown: Bana <adınızı> <söylemediniz>, ama <isterseniz> <söyleyebilirsiniz>.
name_not_learnt:
  act: Acknowledge
  direct: Ziyanı yok, isimsiz de olur.

good_to_hear:
  act: ShareJoy
  direct: Buna sevindim.
  details:
    - Hep böyle sürsün.
still_get_checked:
  act: Obligate
  warning: Geçmiş olsa bile bakılması gerekir. <Sizi> yanlış anlamadıysam lütfen hemen {emergency_number:accusative} <arayın>.
ask_about_plans:
  act: AskPlans
  direct: Ne güzel. Bugün neler <yapacaksınız>?
  softened: Buna sevindim. Bugün için bir <planınız> var mı?
  details:
    - Güzel bir günün tadını çıkarmak gerek.
feel_so_so:
  act: AskMood
  direct: Bazı günler böyle olur. <Canınızı> sıkan ne?
  softened: Bazı günler böyle olur. <Aklınızı> kurcalayan ne acaba?
  details:
    - Ne kadar küçük görünse de dile getirmek iyi gelebilir.
ask_reason:
  act: RequestReasonForEmotion
  direct: Buna üzüldüm. <Sizi> üzen ne?
  softened: Buna üzüldüm. Ne oldu da böyle <hissediyorsunuz>?
  indirect: Buna üzüldüm. Anlatmak <isterseniz>, sebebi ne olabilir?
  details:
    - Acelemiz yok, <dilediğiniz> kadar vaktimiz var.
  again:
    - <Moralinizi> bozan ne?
console:
  act: Console
  direct: Bu kolay değil.
  details:
    - Herkesin kötü günü olur, bunu söylemek de zayıflık değildir.
cheer_up:
  act: CheerUp
  direct: <Sevdiğiniz> birini <arayın> ya da biraz gün ışığına <çıkın>. Çoğu zaman iyi gelir.
  softened: <Sevdiğiniz> birini aramak ya da biraz gün ışığına çıkmak iyi gelebilir.
  indirect: İnsan biraz gün ışığı görünce ya da sevdiği biriyle konuşunca çoğu zaman hafifler.
  details:
    - Beklenecek küçücük bir şey bütün günü değiştirebilir.
    - Sevilen bir şarkı, sıcak bir çay ya da eski fotoğraflar olabilir.
  warning: İki hafta sürerse doktora <söyleyin>.
grieving:
  act: Console
  direct: Çok üzüldüm. Sevilen birinin özlemi çok ağırdır. Onu tanıyan biriyle ondan <konuşun>.
  softened: Çok üzüldüm. Sevilen birinin özlemi çok ağırdır. Onu tanıyan biriyle ondan konuşmak iyi gelebilir.
  indirect: Çok üzüldüm. Sevilen birinin özlemi çok ağırdır. Pek çok kişi, onu tanıyan biriyle konuşmakta teselli bulur.
  details:
    - Yasın takvimi olmaz, çoğu zaman dalga dalga gelir.
    - Üzerinden ne kadar geçmiş olursa olsun, doktor <sizi> yas desteğine yönlendirebilir.
calm:
  act: Console
  direct: Kaygı insanı yorar. Yavaş, sakin nefes almak ve <güvendiğiniz> birine anlatmak iyi gelir.
  softened: Kaygı insanı yorar. Yavaş, sakin nefes almayı ve <güvendiğiniz> birine anlatmayı <deneyebilirsiniz>.
  indirect: Kaygı insanı yorar. Pek çok kişiye yavaş, sakin nefes almak ve güvendiği birine anlatmak iyi gelir.
  details:
    - Dörde kadar sayarak nefes alıp altıya kadar sayarak vermek bir yoldur.
    - Kaygıyı, atılacak küçük bir adımla birlikte kâğıda yazmak onu küçültebilir.
  warning: Çoğu gün böyleyse doktora <söyleyin>.
feel_cross:
  act: Console
  direct: Gerçekten can sıkıcı.
  details:
    - Kızmak çok doğal, dile getirmek de çoğu zaman öfkeyi hafifletir.
let_down:
  act: Console
  direct: Üzüldüm. Gerçekten büyük hayal kırıklığı.
  details:
    - İnsanın bel bağladığı bir şeyin olmaması zordur.
    - Yeni bir gün kararlaştırmak üzüntüyü biraz hafifletebilir.
bad_news:
  act: Console
  direct: Çok üzüldüm. Bunu kabullenmek kolay değil.
  details:
    - Bir <yakınınızla> konuşmak iyi gelebilir.
want_to_go_home:
  act: Console
  direct: Evden uzak hissetmek zordur. <İsterseniz> yakındaki biri seve seve <yanınızda> oturur.
  details:
    - <Evinizi> <anlatırsanız> ben de seve seve dinlerim.
feel_tired:
  act: Advise
  direct: Kısa bir dinlenme iyi gelir.
  softened: Kısa bir dinlenme <size> iyi gelebilir.
  indirect: Kısa bir dinlenme çoğu zaman insanı kendine getirir.
  details:
    - Yarım saat yeter, böylece gece uykusu kaçmaz.
  warning: Çoğu gün <yorgunsanız> doktora <söyleyin>.
scam:
  act: Obligate
  direct: Bu dolandırıcılık olabilir.
  details:
    - Bu insanlar çok inandırıcıdır, <sizin> bir <suçunuz> yok.
    - Gerçek bir banka asla şifre sormaz, para <aktarmanızı> da istemez.
  warning: Para ya da bilgi <vermeyin>. <Verdiyseniz> hemen <kartınızdaki> numaradan <bankanızı> <arayın>.
listening:
  act: Acknowledge
  direct:
    - Anlıyorum. Devam <edin>.
    - Anlıyorum. Biraz daha <anlatın>.
    - <Anlatın>, dinliyorum.
listening_kindly:
  act: Console
  direct:
    - Üzüldüm. Kolay olmasa gerek.
    - Zor olmalı. <Sizi> dinliyorum.
  details:
    - <Dilediğiniz> kadar <anlatabilirsiniz>.
listening_gladly:
  act: ShareJoy
  direct:
    - Ne kadar hoş.
    - Ne güzel.
  details:
    - <İsterseniz> biraz daha <anlatın>.
listening_after_advice:
  act: Acknowledge
  direct: Anlıyorum. Benimkiler genel öneriler. Hemşire ya da doktor bunları duruma göre uyarlayabilir.
feel_bored:
  act: CheerUp
  direct: Bir bulmaca, kısa bir yürüyüş ya da bir telefon <deneyin>. Benden fıkra da <isteyebilirsiniz>.
  softened: Bir bulmaca, kısa bir yürüyüş ya da bir telefon <deneyebilirsiniz>. Benden fıkra da <isteyebilirsiniz>.
  indirect: Bir bulmaca, kısa bir yürüyüş ya da bir telefon insanın içini açar. <İsterseniz> bir fıkra da anlatırım.
  details:
    - Eski bir uğraşı on dakikalığına ele almak çoğu zaman başlamaya yeter.
tell_joke:
  act: CheerUp
  direct:
    - Nasreddin Hoca göle maya çalıyormuş. Göl maya tutar mı hiç, demişler. Ya tutarsa, demiş.
    - Hoca'ya yaşını sormuşlar, kırk demiş. On yıl sonra yine kırk demiş. Şaşıranlara da, ben sözümden dönmem, demiş.
    - "Hoca eşekten düşünce çocuklar gülmüş. Hoca hiç bozmamış: Ne gülüyorsunuz, zaten inecektim."
    - Hoca evde kaybettiği yüzüğü sokakta arıyormuş. Neden burada arıyorsun, demişler. İçerisi çok karanlık, demiş.
good_news:
  act: ShareJoy
  direct:
    - Ne güzel haber!
    - <Gözünüz> aydın!
  details:
    - Böyle şeyler insanın bütün haftasını aydınlatır.
    - Bugün bunu başka biriyle de paylaşmaya değer.
tell_day:
  act: ShareJoy
  direct:
    - Vakit güzel geçmiş anlaşılan.
    - Vakit geçirmenin güzel bir yolu.
  details:
    - Güne tadını küçük şeyler verir.
tell_plans:
  act: SimpleMotivate
  direct:
    - Güzel bir plan.
    - Umarım güzel geçer.
  details:
    - Gün içinde bir hedefin olması iyidir.
no_plans:
  act: SimpleMotivate
  direct: Sakin bir gün de güzeldir.
  details:
    - Yine de biraz temiz hava ya da biriyle iki çift laf güne renk katar.
reminisce:
  act: Acknowledge
  direct:
    - Saklanmaya değer bir hatıra.
    - Bunu bana <anlattığınız> için teşekkür ederim.
  details:
    - Aile ve dostlar da böyle hikâyeleri dinlemeyi çok sever.
talk_of_family:
  act: Acknowledge
  direct:
    - <Sizin> için önemli olduğu belli.
    - Bana <yakınlarınızdan> söz <ettiğiniz> için teşekkür ederim.
  details:
    - Çevremizdeki insanlar günümüzü çok değiştirir.
leave_alone:
  act: Acknowledge
  direct: Elbette. Bana <ihtiyacınız> olursa <seslenin>.
weather_talk:
  act: Acknowledge
  direct: Hava insanın gününü gerçekten etkiliyor.
  details:
    - Ne zaman <isterseniz> bana hava durumunu <sorabilirsiniz>.
want_to_chat:
  act: AskPlans
  direct: Elbette. Bugün neler <yaptınız>?
  details:
    - Büyük küçük, her şeyi dinlerim.
ask_how_system_is:
  direct: Ben bir programım, duygularım ya da kendi hayatım yok. Yine de <sormanız> çok ince.
  details:
    - <Aklınızda> ne varsa dinlemeye hazırım.
compliment:
  act: AnswerThank
  direct: Teşekkür ederim. Elimden geleni yapıyorum.
have_problem:
  act: AskTask
  direct: Sorun ne?
  softened: Elbette. <Aklınızda> ne var?
  indirect: Elbette. Ne hakkında konuşmak <istersiniz>?
  details:
    - <Kendiniz> ya da başkası için günlük sağlık ve bakım konularını <sorabilirsiniz>.
what_worries_you:
  act: AskTask
  direct: Ne fark <ettiniz>?
  softened: "{person.in} ne fark <ettiniz>?"
  indirect: "{person.in} ne gibi şeyler <dikkatinizi> çekiyor?"
  details:
    - Yeme, içme, uyku, hafıza ya da yürümeyle ilgili olabilir.
mistreated:
  act: Obligate
  direct: Bu kabul edilemez, kimse bunu hak etmez.
  warning: Bugün doktor, kurum müdürü ya da sosyal hizmetler gibi <güvendiğiniz> birine <anlatın>. Şu an tehlikede olan biri varsa {emergency_number:accusative} <arayın>.
mistreated_tip_1:
  act: Obligate
  warning: Kurum müdürüne, <doktorunuza> ya da bir <yakınınıza> <anlatın>. Sosyal hizmetlerin koruma ekibi de başvuruları gizli tutar.
mistreated_tip_2:
  act: Obligate
  warning: Dinleyen olmazsa başka birine ya da polise <anlatın>. Ne olduğunu ve ne zaman olduğunu not <edin>.
scam_tip_1:
  act: Obligate
  warning: Hemen <kartınızdaki> numaradan <bankanızı> <arayın> ve neleri <verdiğinizi> <söyleyin>. Ödemeleri durdurabilirler.
scam_tip_2:
  act: Obligate
  warning: Yine ararlarsa telefonu <kapatın>, <güvendiğiniz> birine <anlatın> ve polise <bildirin>.
still_tell_someone:
  act: Obligate
  direct: Anlıyorum, bu <sizin> <suçunuz> değil.
  warning: Lütfen bugün <güvendiğiniz> birine mutlaka <anlatın>.
encourage:
  act: SimpleMotivate
  direct:
    - Kolay gelsin.
    - Adım adım gitmek yeter.
  details:
    - Küçük değişiklikler birikir. Ne zaman <isterseniz> bana yine <sorabilirsiniz>.
no_more_tips:
  direct: Önerebileceklerim bu kadar. Hemşirenin ya da doktorun başka fikirleri olur.
