"""The words that the checker knows, in some thirty languages. A new language is more words here."""

import re


def _any_of(words: str) -> str:
    """Return a pattern for any of these words. A * stands for any ending, a _ for a space."""
    patterns = [word.replace("*", r"\w*").replace("_", " ") for word in words.split()]
    unspaced = [word for word in patterns if re.match("[\u0e00-\u0e7f\u2e80-\ud7ff]", word)]
    spaced = [word for word in patterns if word not in unspaced]
    return "(?:" + "|".join([rf"\b(?:{'|'.join(spaced)})\b", *unspaced]) + ")"


def _words(words: str) -> re.Pattern[str]:
    return re.compile(_any_of(words))


YES = ("y", "yes", "s", "si", "sí", "sim", "o", "oui", "j", "ja", "是", "نعم", "да", "tak", "evet")
NO = ("n", "no", "non", "nein", "não", "nao", "否", "لا", "нет", "nie", "nope")
RIGHT = ("c", "correct", "=", "==", "right", "r", "equal", "e", *YES)
COMMANDS = ("q", "quit", "exit", "help")  # which any question may take, beside its answers

_BIG = _any_of("""high big large great much alt[oa]? grande? haute? [ée]lev[ée]e?
    hoch gross hoog groot du[zż]* wysok* b[üu]y[üu]k y[üu]ksek besar tinggi
    больш[оа]* велик* много высок* висок* hög* høy* høj* stor[ta]? vysok* velk*
    mare nagy magas cao lớn 大 高 큽 커 큰 높 كبير* مرتفع* velik[io]? visok[io]? suuri
    iso korkea didel* aukšt* μεγάλ[οη]ς? υψηλ[όή]ς? голям* גבוה גדול بزرگ بالا
    बड़ा mataas malaki katta มาก สูง suur kõrge liel[sa] augst[sa] bad[ai] বড়
    kubwa böyük მაღალი დიდი մեծ том үлкен பெரி* gran hoë""")
_SMALL = _any_of("""low small little less baj[oa] baix[oa]? peque[ñn][oa]
    chic[oa] petite? bas bass[oae] piccol[oa] niedrig klein tief laag
    ma[łl][aeoyáé] nisk* k[üu][çc][üu]k d[üu][şs][üu]k kecil rendah мал* низк*
    низьк* låg* lavt? lite[nt] nízk* mic kicsi alacsony thấp nhỏ 小 低 작 낮 صغير*
    منخفض* nizak nizko malen pieni matala maž* žem* μικρ[όήο]ς? χαμηλ[όήο]ς?
    малък малко ниско נמוך קטן کوچک پایین छोटा mababa maliit kichik น้อย ต่ำ väike
    madal maz[sa] zem[sa] ch+ot[aie] ছোট ndogo kiçik დაბალი პატარა փոքր бага кіші சிறி*""")
_BIGGER = _any_of("""higher hig+er bigger larger greater more above over
    overshot up upwards? increase raise exceed* mayor maior
    m[aá]s_(?:alt|grand|arrib)* mais_(?:alt|para_cim)* acima arriba aument* sube
    plus_(?:grand|haut)* plus(?!_petit|_bas) sup[ée]rieur* superior*
    gr(?:ö|oe?)sser* h(?:ö|oe)her* hoger groter pi[ùu]'?_(?:alt|grand)* maggiore
    wi[ęe]k* wi[ęe]cej wy[żz](?:ej|sz*) daha_(?:b[üu]y|y[üu]k)* yukar[ıi]*
    art+[ıi]r* yükselt* lebih_(?:besar|tinggi) ^m(?:ais|[aá]s)$ (?:по)?больше
    (?:по)?выше більш* högre större høyere højere větší vyšší více mai_mare
    nagyobb (?:cao|lớn)_hơn 更大 大一[点點些] もっと大 もっと上 더_[큰높] 업 أكبر أعلى ve[ćc][iea]
    vi[šs][ei] suurempi isompi korkeampi väčš* didesn* daugiau μεγαλύτερ*
    по-голям* по-висок* بزرگتر* بزرگ‌تر* بالاتر بیشتر kattaroq dan_katta
    daha_fazla илүү_том suurem kõrgem lielāk* augstāk* večj* més_(?:gran|alt)* zyada""")
_SMALLER = _any_of("""lower smaller lesser less below under undershot down
    downwards? decrease reduce menor m[aá]s_(?:baj|peque|abaj|chic)*
    mais_(?:baix|para_baix)* aba[ij]x?o di[sm]+inu* inferior*
    plus_(?:petit|bas)* moins inf[ée]rieur* kleiner* niedriger* tiefer lager
    minore mniej* ni[żz](?:ej|sz*) pi[ùu]'?_(?:bass|piccol)*
    daha_(?:k[üu][çc]|d[üu][şs])* a[şs]a[ğg][ıi]* azalt* lebih_(?:kecil|rendah)
    ^menos$ (?:по)?меньше (?:по)?ниже менш* lägre mindre lavere menší nižší méně
    mai_mic kisebb (?:thấp|nhỏ)_hơn 更小 小一[点點些] もっと小 もっと下 더_[작낮] 다운 أصغر أقل
    manj[iea] ni[žz][ei] pienempi matalampi menš* mažesn* mažiau μικρότερ*
    по-мал* по-нис* کوچکتر* کوچک‌تر* پایین‌تر کمتر kichikroq dan_kichik
    daha_az илүү_бага väiksem madalam mazāk* zemāk* manjš* més_(?:petit|baix)*""")
_TOO = _any_of("""to{1,5} muy demasiado massa muito trop zu te troppo za zbyt [çc]ok terlalu
    слишком занадто för příliš moc prea túl quá 太 너무 liian per πολύ твърде прекалено
    príliš liiga pārāk çox خیلی masyadong juda""")
_TOO_BIG = _any_of(
    """pre(?:visok|velik)* te_(?:has_)?pasa(?:ste|do) kebesaran перел[её]т
    大き?すぎ 高すぎ มากเกิน สูงเกิน"""
)
_TOO_SMALL = _any_of(
    """pre(?:ni[sz]|mal|maj)* queda(?:ste|do)_corto kekecilan недол[её]т
    小さすぎ 低すぎ น้อยเกิน ต่ำเกิน"""
)
DIRECTION = re.compile(
    "|".join(
        f"(?P<{size}_{kind}>{pattern})"
        for kind, big, small in [
            ("too", rf"{_TOO}\s*{_BIG}|{_TOO_BIG}", rf"{_TOO}\s*{_SMALL}|{_TOO_SMALL}"),
            ("more", _BIGGER, _SMALLER),
            ("plain", _BIG, _SMALL),
        ]
        for size, pattern in [("big", big), ("small", small)]
    )
)
NOT = _words(r"not never neither \w+n't nicht pas ليس 不 没")
ENOUGH = _words("""enough assez genug 够""")

# Who a clause is about.
YOURS = _words("""your yours you you're you've u ur tu tuo su seu sua você votre ton vous
    dein* ihr* du jouw ваш* тво* вы ты tw[oó]j* din ditt anda kamu tvoje 你 您 あなた عددك عددت
    رقمك""")
MINE = _words("""my mine i i'm mi mio el_mío meu minha mon mein* mijn мо[её] я m[oó]j* min
    mitt saya 我 عددي رقمي""")
A_NUMBER = _words("""number n[úu]mero nombre zahl число liczba 数 數 عددك رقمك عددي رقمي""")
A_GUESS = _words("""guess guessed entered typed input intento palpite chut* tipp ingres*
    digit* introduc* inser* eingabe eingegeben* geraten* proposition вве[дл]* poda[nł]*
    tebakan* tahmin* gissning that_one this_number 猜 输入 입력""")
A_SECRET = _words("""secret* segret* hidden actual real correct* corret* right target
    answer thinking looking comput* random generated mystery myst[èe]re winning lucky
    gesucht* geheim* oculto busc* pensa* sortead* загадан* задума* szukan* wylosowan*
    rahasia o.ylagan 答案 正解 정답 السري""")
AN_ORDER = _words("""go guess aim try think look pick choose enter select type give be take
    elige escoge intenta prueba ingresa tente chute_um digite essaie essayez versuch* wähle prova
    попробу* введи* spróbuj podaj gir(?:in*)? deneyin* s[öo]yle* coba 往 再 请 請 입력하""")
# The starts of clauses that cannot be about the guess: "the secret number is", "choose a".
THE_SECRET = _any_of("""the_(?:secret|hidden|correct|actual)(?:_number)? die_gesuchte_zahl
    the_number_(?:to_find|i_chose|i(?:'m|_am)_thinking_of) [eo]l?_n[úu]mero_secreto
    le_nombre_(?:myst[èe]re|secret) il_numero_segreto загаданное_число""")
IS = _any_of("is ist es é est è")
TRY_A = (
    _any_of("""(?:go|guess|aim|think|pick|choose|enter) try(?:_guessing|_going|_with)? elige
    escoge busca (?:intenta|prueba)(?:_con)? tente escolha digite chute essaie essayez""")
    + r" ((an?|the|un|um) )?((n[úu]mero|nombre) )?"
)
A_NEED = _words("""should must needs? make""")

PRESS = _words("""press* hit ready presion* puls[ae] appuy* drück* нажм* naciśnij bosing 按""")
NEAR = _words("hot warm close near burning boiling caliente quente chaud hei[sß]* горячо тепло")
FAR = _words("cold cool far freezing frozen fr[ií]o froid kalt холодно")
LOWEST = _words("""low* small* min minim* mínim* start* first bottom inferior* menor
    unter* нижн* 最小""")
HIGHEST = _words("""high* big* larg* upper max maxim* máxim* end* last top superior* mayor
    maior ober* верхн* 最大""")

_TRIES = _any_of("""try tries trys tried guess guesses att?em* turns? goes go rounds?
    steps? times? moves? shots? chances? trials? count lives intentos? tentativ* essais? essaye
    intents coups? versuch* poging* pr[óo]b* podejści* deneme* percobaan kali попыт*
    försök* pokus* محاول* 次 回 번""")
TRIES_FOLLOW = re.compile(rf"(st|nd|rd|th|º|ª)?\W*(\w+ )?{_TRIES}")
USING = _any_of("took(?:_you)? used needed in after en em nach après w za за")
TRIES_PRECEDE = re.compile(rf"{_TRIES}( (?!won|wins|played)\w+){{0,3}}\W*$")
NOT_TRIES = _words("""left remain* spare more wrong* incorrect* unsuccess* fail* miss* mistakes?
    errors? lost best record points? score seconds? average lives rest* übrig остал*""")
A_RANGE_FOLLOWS = re.compile(_any_of("between from entre zwischen tra tussen od от") + r"\W*$")
_MANY = _any_of("""tries guesses att?empts chances lives turns intentos vidas
    oportunidades tentativ* essais vies versuche leben попыт* prób* 次机会""")
ONE_TRY = _any_of("try guess att?empt chance intento tentativ[aeo] essai versuch попытка próba")
MANY_TRIES = re.compile(rf" *({_MANY}|{ONE_TRY}(\(e?s\)| left\b))")
TRIES_LEFT = re.compile(rf"{_MANY} (left|remaining)\W*$")
FIRST_TRY_OF = re.compile(rf"{ONE_TRY}[\s:#]*1 ?(?:/|of|out of|de|sur|von|di|из) ?(\d+)")
HAVING = _words("""have you've get got given left remaining maximum tienes tem avez as hast вас
    masz 有""")
LEFT = _words("""left remain* more rest* qued* übrig остал* zosta* kal[ad]* sisa 还 剩""")
LOSING = _words("""lost lose loose loser failed r[au]n_out out_of_\\w+s better_luck
    no_more verloren perdiste perdido perdeu perdu perso проигр* przegra* kaybett* kalah
    förlora* exceeded exhausted used_(?:up_)?all habis agot[aó]* esgot* épuis* 用完 输了 失败""")
_YOU_LOSE = _any_of("""you_lose you_lost you_loose perdiste has_perdido voc[êe]_perdeu hai_perso
    tu_as_perdu vous_avez_perdu du_hast_verloren (?:вы|ты)_проиграл* przegrał[ea]ś 你输了""")
YOU_LOSE = re.compile(rf"^\W*{_YOU_LOSE}")
WINNING = _words("""w[io]ns? winner correct* right congrat* got_it guessed found well_done
    good_job bingo gan[aáh]* felici* acert* parab[ée]ns adivin* bravo gagn* richtig
    gewonnen угада* поздравля* 对 恭喜""")
CHEATING = _words("""cheat* lying liar lied dishonest you_made_a_mistake
    tramp[ao]* mentiros* mient* trich*
    *schummel* betrog* trapace* oszuk* обман* 作弊 غش*""")
EXCUSES = _words("""if unless no_cheat* without dont sin si sem não nie se sans ohne kein*
    wenn لا بدون 别 如果""")
