# See ../en/templates.yml.

welcome:
  act: AskTask
  direct: Merhaba. Nasıl yardımcı olabilirim?
greeting:
  act: SimpleGreet
  direct: Merhaba.
  details:
    - <Hoş geldiniz|Hoş geldin>.
what_next:
  act: AskTask
  direct:
    - Nasıl yardımcı olabilirim?
    - <Sizin> için ne yapabilirim?
farewell:
  act: SimpleBye
  direct: Hoşça <kalın>.
  details:
    - <Kendinize> iyi <bakın>.
    - Bana yine <ihtiyacınız> olursa <seslenmeniz> yeter.
you_are_welcome:
  act: AnswerThank
  direct: Rica ederim.
  details:
    - Yardımcı olabildiysem ne mutlu.
no_need_to_apologise:
  act: Acknowledge
  direct: Estağfurullah.
  details:
    - Özür dilenecek bir şey yok.
acknowledged:
  act: Acknowledge
  direct:
    - Peki.
    - Tamam.
  details:
    - Başka bir şey olursa <söylemeniz> yeter.
noted:
  act: Acknowledge
  direct: Anlıyorum.
complain:
  act: SimpleApologise
  direct: Özür dilerim, bazen yanılıyorum. En iyi, kısa ve sade sözleri anlarım.
help:
  direct: Neye <ihtiyacınız> olduğunu kendi <sözlerinizle> <anlatın>.
  details:
    - <İstediğiniz> zaman tekrar, daha yavaş, baştan başla ya da iptal <diyebilirsiniz>.
identity:
  direct: Ben insan değilim, <konuşabileceğiniz> bir bilgisayar programıyım.
no_answer:
  act: SimpleApologise
  direct: Üzgünüm, buna verecek bir cevabım yok.
not_found:
  direct: Uygun bir şey bulamadım.
  softened: Ne yazık ki uygun bir şey bulamadım.

# Commands
repeated:
  act: RepeatPreviousUtterance
  direct: "{text}"
in_other_words:
  act: RephrasePreviousUtterance
  direct: Başka türlü söyleyeyim.
as_you_wish:
  act: Acknowledge
  direct: Peki.
waiting:
  act: Acknowledge
  direct:
    - Bekliyorum.
    - Acelesi yok.
cancelled:
  act: Acknowledge
  direct: Peki, iptal ettim.
already_done:
  act: SimpleApologise
  direct: Üzgünüm, o işlem tamamlandı, artık değiştiremem.
starting_over:
  act: Acknowledge
  direct: Baştan başlayalım.
back_to_it:
  direct: Şimdi kaldığımız yere dönelim.
all_in_good_time:
  act: Acknowledge
  direct: Birazdan ona da geleceğim.
one_by_one:
  act: Acknowledge
  direct: Hepsini tek tek alayım.
next_in_turn:
  direct: Şimdi sıradakine geçelim.
need_value:
  direct: Devam etmek için {about:name} bilgisi gerekli.
  again:
    - Bir tahmin de olur. Vazgeçmek için iptal <diyebilirsiniz>.
will_be_brief:
  act: Acknowledge
  direct: Kısa tutacağım.
here_is_more:
  act: Acknowledge
  direct: Elbette.
nothing_more:
  act: Acknowledge
  direct: Şu an ekleyecek bir şeyim yok, ama bundan sonra bildiğim her ayrıntıyı anlatırım.
will_be_direct:
  act: Acknowledge
  direct: Açık konuşacağım.
will_be_gentle:
  act: Acknowledge
  direct: Daha yumuşak bir dille söyleyeceğim.

# Confirmation
echo_value:
  act: ImplicitlyConfirmRecognisedInput
  direct: "{about:heard}."
check_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: "{about:heard:question}?"
  softened: "{about:heard}, doğru mu?"
  indirect: Sanırım {about:heard} <dediniz>. Doğru mu?
  again:
    - "{about:heard:question} <dediniz>?"
    - "Lütfen evet ya da hayır <deyin>: {about:heard:question}?"
need_clear_answer:
  act: RequestRepeat
  direct: Bunun için net bir evet ya da hayır duymam gerek.
sounds_like_yes:
  act: RequestAdditionalInfo
  direct: Evet diye anladım ama emin olmak isterim.
sounds_like_no:
  act: RequestAdditionalInfo
  direct: Hayır diye anladım ama emin olmak isterim.
yes_or_no:
  act: RequestRephrase
  direct: Kusura <bakmayın>, evet mi hayır mı anlayamadım.

# Misunderstanding
my_mistake:
  act: SimpleApologise
  direct: Pardon.
  softened: Özür dilerim, hata bende.
what_to_change:
  act: RequestAdditionalInfo
  direct: Neyi değiştireyim?
  softened: Neyi değiştirmemi <istersiniz>?
  again:
    - Doğrusunu <söyleyin> ya da iptal <deyin>. Ne olacaktı?
ask_new_value:
  act: RequestMissingInfo
  direct: "{about:name} ne olsun?"
missed_value:
  act: RequestRepeat
  direct: Pardon, {about:name} bilgisini alamadım.
spell_value:
  act: RequestMissingInfo
  direct: Lütfen {about:name} bilgisini harf harf <söyleyin>.
change_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: "{about:name}, {about:value} olarak değişsin mi?"
heard_rejected:
  act: SimpleApologise
  direct: Kusura <bakmayın>, hep yanlış <dediğiniz> şeyi duyuyorum.
which_value:
  act: RequestAdditionalInfo
  direct: "{about:value:question}?"
  softened: Acaba {about:value:question}?
  again:
    - "Hangisi: {about:value:question}?"
which_slot:
  act: RequestAdditionalInfo
  direct: "{about:either:question}?"
  again:
    - "Hangisini <kastediyorsunuz>: {about:either:question}?"

# Misconceptions, and values out of bounds
weekday_mismatch:
  act: RequestAdditionalInfo
  direct: Gün ile tarih uyuşmuyor. {about:value:question}?
  again:
    - "Hangisi: {about:value:question}?"
not_listed:
  act: RequestRephrase
  direct: Üzgünüm, {said} diye bir şey bilmiyorum.
no_such_date: "{said} diye bir tarih yok."
no_such_time: "{said} diye bir saat yok."
must_differ: "{about:names} aynı olamaz, ikisi de {about:value} oldu."
too_low: "{about:name} en az {bound:value} olmalı."
too_high: "{about:name} en fazla {bound:value} olabilir."
too_early: Bu çok erken. En erken {bound:value} olabilir.
too_late: Bu çok geç. En geç {bound:value} olabilir.
value_kept:
  act: ImplicitlyConfirmRecognisedInput
  direct: "{about:value} olarak bıraktım."

# Non-understanding, silence and faults
not_understood:
  act: RequestRephrase
  direct: Kusura <bakmayın>, anlayamadım.
  again:
    - Yine anlayamadım.
    - Özür dilerim, anlamakta zorlanıyorum.
    - Bunu da çıkaramadım.
out_of_scope:
  act: SimpleApologise
  direct: Üzgünüm, bu konuda yardımcı olamıyorum.
  again:
    - Bu konuda da yardımcı olamıyorum.
    - Ne yazık ki bu da beni aşıyor.
way_out:
  direct: Baştan başla ya da iptal <diyebilirsiniz>.
  again:
    - Vazgeçmek <isterseniz> iptal <deyin>.
    - Baştan da başlayabiliriz.
ask_a_person:
  direct: En iyisi bir görevliye sormak.
  again:
    - Neler yapabildiğimi duymak için yardım, bitirmek için hoşça kal <deyin>.
giving_up:
  act: SimpleApologise
  direct: Özür dilerim, anlayamadığım için bunu bırakıyorum. Lütfen bir görevliye <sorun> ya da baştan <başlayın>.
still_there:
  act: Request
  direct: Orada <mısınız>?
waiting_quietly:
  direct: Bana <ihtiyacınız> olursa buradayım.
too_long:
  act: SimpleApologise
  direct: Kusura <bakmayın>, hepsini birden alamadım. Lütfen daha kısa <söyleyin>.
engine_failed:
  act: SimpleApologise
  direct: Özür dilerim, bende bir aksaklık oldu. Lütfen bir daha <söyleyin>.
action_failed:
  act: SimpleApologise
  direct: Özür dilerim, bende bir aksaklık oldu, şu an buna cevap veremiyorum.
commit_failed:
  act: SimpleApologise
  direct: Özür dilerim, bir aksaklık oldu. İşlem yapılmış da olabilir, yapılmamış da. Lütfen bir görevliye <danışın>.
