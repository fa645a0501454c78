### Checking, importing, writing and managing campaigns. $where is a file, and often a line.

campaign-wants-text = { $where }：「{ $name }」は文章です。コロンを含むときや括弧で始まるときは、引用符で囲んでください。
campaign-scene-unreachable = { $where }：シーン「{ $name }」には到達できません。挑戦できる課題に「goto: { $name }」を付けるか、ほかのシーンの「ways」に加えてください。
campaign-ending-unreachable = { $where }：結末「{ $name }」には到達できません。挑戦できる課題か、実際に進むクロックに「ending: { $name }」を付けてください。
campaign-item-too-late = { $where }：この時点で「{ $name }」は手に入りません。もっと前に渡すか、このシーンに戻る道を作ってください。
campaign-item-too-few = { $where }：この時点で「{ $name }」は{ $suggestion }個までしか集まりません。count を減らすか、渡す課題を増やしてください。
campaign-secret-untold = { $where }：注意：「{ $name }」の秘密を明かす課題がありません。どれかに「reveal: { $name }」を付けるか、アドリブに任せてください。
campaign-lore-too-long = { $where }：設定資料は合計{ $name }文字までです。減らしてください。
campaign-file = { $where }：「{ $name }」を使えません。{ $why }
campaign-more = ほかにもあります。まず上の問題を直してください。
campaign-sound = 「{ $title }」は遊べる状態です。
campaign-contents = シーン：{ $scenes }、キャラクター：{ $cast }、設定資料：{ $lore }（GM専用{ $secret }）、ラウンド：{ $rounds }。
forecast = { $sessions }回のシミュレーションで、勝率は{ $wins }でした。全{ $rounds }ラウンド中、半数は{ $median }ラウンドまでに終わり、8割は{ $short }〜{ $long }ラウンドでした。
forecast-endings = 結末：{ $endings }。
forecast-defeat = 全滅
forecast-out_of_rounds = 時間切れ
forecast-finished = 結末なし
forecast-dead-end = { $share }で、「{ $scene }」にできることがなくなりました。先へ進む道か戻る道を足してください。
forecast-open = 勝利の結末がないため、シミュレーションは行いません。最長{ $rounds }ラウンドです。
forecast-too-long = セッションが長く、時間内にシミュレーションできませんでした。最長{ $rounds }ラウンドです。

## Files.

file-encoding = { $where } の文字コードを判別できません。UTF-8で保存してください。
file-too-large = { $where } が{ $megabytes } MBを超えています。小さくしてください。
file-outside = パス「{ $name }」はキャンペーンのフォルダの外を指しています。ファイルを中に移してください。
file-missing = キャンペーンのフォルダに「{ $name }」がありません。ファイルごとアップロードするには、フォルダをzipにしてください。
archive-too-large = { $where } はファイルが{ $files }個を超えるか、展開すると{ $megabytes } MBを超えます。減らしてください。
archive-damaged = { $where } は壊れているか、パスワード付きか、通常のzipではありません。圧縮し直してください。
archive-no-campaign = { $where } に campaign.yaml がありません。追加してください。
archive-ambiguous = { $where } にキャンペーンが複数あります：{ $names }。一つにしてください。
lore-kind-unknown = 「{ $name }」は .md、.txt、.pdf、.docx のどれでもありません。いずれかの形式で保存してください。
lore-empty = 「{ $name }」には文章がありません。スキャンしたPDFは、先に文字認識をかけてください。
lore-pdf-too-long = 「{ $name }」は{ $max }ページを超えるか、読むのに1分以上かかります。分割してください。
lore-damaged = 「{ $name }」は壊れているか、パスワード付きです。書き出し直すか、テキストで保存してください。
output-exists = { $path } はすでにあります。別の --output を指定してください。
output-needs-a-folder = このキャンペーンには画像や資料があり、{ $path } には収まりません。--output にフォルダか .zip を指定してください。
output-unwritable = { $path } に書き込めません：{ $cause }

## Importing.

import-unknown = 「{ $name }」は、キャンペーン、キャラクターカード、ロアブック、World Info、ココフォリアの駒、設定資料のどれでもありません。
import-no-card = 「{ $name }」にキャラクターカードが入っていません。画像を編集・再保存するとカードが消えるので、元のファイルを使ってください。
import-card-damaged = 「{ $name }」の中のカードが壊れています。書き出し直してください。
import-not-json = { $where }：JSONとして読めません（{ $why }）。書き出し直してください。
import-too-complex = 「{ $name }」は入れ子が深すぎるか、長すぎる数を含んでいます。
import-nameless = 「{ $name }」のカードには名前がありません。名前を付けて書き出し直してください。
import-empty = 「{ $name }」には、有効で本文のある項目がありません。
import-name-taken = この物語にはすでに「{ $name }」がいます。どちらかの名前を変えてください。
import-party-full = パーティは{ $max }人までです。先に誰かを外してください。
import-lore-full = 設定資料は{ $entries }件、合計{ $characters }文字までです。先に減らしてください。
import-needs-a-campaign = 設定資料はキャンペーンに付けるものです。追加先を指定してください。
import-into-needs-output = --into は読み込んだキャンペーンを書き換えません。--output で保存先を指定してください。
import-premise = { $name }の新しい冒険。
import-user = 旅人
import-someone = ある人物

## Writing and editing.

style-too-long = ジャンルか雰囲気が{ $length }文字あります。{ $max }文字以内にしてください。
section-story = 物語
section-cast = キャラクター{ $number } { $name }
section-scenes = シーン{ $number } { $name }
section-lore = 設定資料{ $number } { $name }
section-add-cast = キャラクターを追加
section-add-scenes = シーンを追加
section-add-lore = 設定資料を追加
section-unknown = 「{ $name }」という部分はもうありません。/campaign edit で開き直してください。
section-not-generated = この部分だけを作り直すことはできません。編集してください。
edit-key-kept = 「{ $name }」はここでは設定できません。メニューからその部分を選ぶか、ファイルごとアップロードしてください。
field-title = 題名
field-premise = あらすじ
field-quest = 使命
field-past = 仲間の過去
field-name = 名前
field-description = 説明
field-voice = 口調
field-secret = 秘密
field-hint = ヒント
field-text = 本文
field-gm = ゲームマスター
field-rest = そのほか（YAML）
audience-public = 公開：誰でも知っていてよい
audience-gm = ゲームマスター専用
draft-progress = 執筆中（{ $number }/{ $of }）：{ $part }…
draft-unsaved = { $name } · 下書きです。残りますが、保存するまでプレイには使われません。
draft-saved = { $name } · 保存済みで、変更はありません。
draft-imported = 下書きに追加しました。ほかにも未保存の変更があります。
draft-busy = このキャンペーンは執筆中か保存中です。終わってからやり直してください。
draft-changed = その部分は表示後に変更されました。メニューから選び直してください。
draft-interrupted = { $why } ここまでの内容は残っています。/campaign edit { $name } で続けられます。
forecast-running = シミュレーション中…
new-menu = r N で部分N（1〜{ $max }）を再生成、e N で編集、Enterで終了：
new-saved = 保存しました。「tablekeep play { $path }」で遊べます。

## A server's campaigns.

campaign-row = { $name } · { $title } · { $state ->
    [bundled] 同梱
    [draft] 下書き
    [changed] 保存済み（未保存の変更あり）
   *[saved] 保存済み
}
campaign-spoiler-free = ネタバレは含みません。すべて見るには /campaign edit を使います。
campaign-saved = 保存しました。/play campaign:{ $name } で始められます。
campaign-downloaded = あなたにだけ見えています。ファイルには秘密と結末がすべて入っています。
campaign-delete-sure = 「{ $name }」を完全に削除しますか？進行中の物語は続きます。先に /campaign download で控えを取れます。
campaign-deleted = 削除しました。
campaign-bundled = 「{ $name }」はTablekeepに同梱されているため、削除できません。
campaign-gone = このサーバーにそのキャンペーンはもうありません。/campaign list で確認してください。
campaign-exists = このサーバーにはすでに「{ $name }」があります。置き換えるには campaign オプションに指定してアップロードし直すか、題名を変えてください。
campaigns-too-many = サーバーに置けるキャンペーンは{ $max }個までです。先に一つ削除してください。
upload-unreadable = Discordから「{ $name }」を受け取れませんでした。もう一度アップロードしてください。
download-too-large = このキャンペーンは大きすぎて送れません。/campaign edit で画像や資料を減らしてください。
command-campaign = このサーバーのキャンペーンを作成・管理する
command-campaign-list = キャンペーンを一覧する
command-campaign-show = キャンペーンをネタバレなしで見る
command-campaign-create = アイデアからキャンペーン全体の下書きを作る
command-campaign-edit = キャンペーンの各部分を確認、再生成、編集する
command-campaign-upload = キャンペーン、カード、ロアブック、設定資料をアップロードする
command-campaign-download = キャンペーンのファイルを非公開で受け取る
command-campaign-delete = このサーバーのキャンペーンを削除する
option-which = どのキャンペーンか
option-idea = 物語の内容を一、二文で
option-genre = 例：怪盗もの、怪談、宇宙西部劇
option-tone = 例：ほのぼの、重厚、ドタバタ
option-party = プレイヤーキャラクターの人数（既定：3）
option-length = あらすじか continue と一緒に：一晩で終わる単発か、終わりのないキャンペーンか
option-file = シナリオか設定資料（Markdown・テキスト・PDF・Word）、YAML、zip、カード、ロアブック
option-target = 置き換えるキャンペーン、またはカードや資料の追加先
option-audience = 文書を設定資料として追加し、知ってよい人を決める（既定：GMのみ。ロアブックは全員）
menu-section = 部分を選ぶ
button-draft-edit = 編集
button-draft-rewrite = 再生成
button-draft-remove = 取り除く
button-draft-finish = 空欄を書く
button-draft-save = 保存
button-draft-discard = 変更を捨てる
button-draft-delete = 削除
campaign-key-stray = { $where }：「{ $name }」は値がなく、キーでもありません。波括弧の中では、カンマを含む文を引用符で囲んでください。
lore-skipped = { $where }：注意：「{ $name }」は読み込みません。設定資料は .md、.txt、.pdf、.docx で、ロアブックは取り込みが必要です。
campaign-comment = { $where }：この行は「{ $name }」から先がコメントになります。文を引用符で囲むか、コメントを別の行に移してください。
campaign-text-cut = { $where }：注意：この行は「{ $name }」から先がコメントになり、文に含まれません。文を引用符で囲むか、コメントを別の行に移してください。
campaign-word-lost = { $where }：注意：「{ $name }」はYAMLのタグやアンカーとみなされ、文に含まれません。文を引用符で囲んでください。
campaign-pattern = { $where }: 警告: キー「{ $name }」は正規表現として正しくないか、繰り返しが多すぎるため、この文字列そのものにしか一致しません。括弧の対応を確かめ、文字として使う記号の前にはバックスラッシュを付けてください。
campaign-sign = { $where }：文頭の「{ $sign }」はYAMLの記号とみなされます。文全体を引用符で囲んでください。
campaign-quote = { $where }：文が引用符（{ $sign }）で始まるため、YAMLは次の引用符で文が終わるとみなします。文末で引用符を閉じるか、文全体をもう一方の種類の引用符で囲んでください。
campaign-bracket = { $where }：ここで開いた括弧が{ $line }行目でも閉じていません。括弧を閉じ、# やカンマを含む文は引用符で囲んでください。
campaign-backslash = { $where }：二重引用符の中ではバックスラッシュ（円記号）がエスケープになります。一重引用符を使うか、2つ重ねてください。
campaign-fence = { $where }：これはMarkdownのコードフェンスです。フェンスの間の行だけを残してください。
campaign-tab = { $where }：この行はタブでインデントされています。YAMLでは空白を使ってください。
campaign-two-documents = { $where }：「---」から先は別の文書になります。キャンペーンは1つの文書なので、この行を消してください。
campaign-control = { $where }：この行に見えない制御文字（{ $code }）があります。削除してください。
campaign-is-an-import = 「{ $name }」は { $kind } ファイルですが、キャンペーンはYAMLです。文書やキャラクターカードは「tablekeep campaign import」で取り込んでください。
import-is-a-campaign = 「{ $name }」は設定資料ではなくキャンペーンです。検査かプレイに使ってください。
edit-key-doubled = 「{ $name }」には専用の欄があります。そちらに書いてください。
discord-more-campaigns = -# ほかにもあります。/play の campaign オプションで探せます。

## Open regions.

campaign-region-contents = 人物：{ $people }、事実：{ $facts }（秘匿{ $hidden }）、クエスト：{ $quests }、クロック：{ $clocks }。
forecast-region = 自由に歩き回れる地域で、行動はそのつどGMが裁定するため、シミュレーションは行いません。最長{ $rounds }ラウンドです。
forecast-no-scenes = シーンがないため、高性能なモデルではプレイ時に地域が用意されます。以下は小型モデルの筋書きでの結果です。
length-one-shot = 単発
length-campaign = キャンペーン
length-without-premise = 長さを選べるのは、あらすじから作る新しい物語だけです。書かれたキャンペーンにはすでに長さがあります。
button-long-premise = あらすじから長いキャンペーンを始める
section-region = 地域
section-facts = { $kind ->
    [secret] 秘密
   *[fact] 事実
}{ $number } { $name }
section-quests = クエスト{ $number } { $name }
section-add-facts = 事実や秘密を追加
section-add-quests = クエストを追加

## Previews, for a campaign's author.

preview-length = { $length }、最長{ $rounds }ラウンド、{ $hour }時から。
preview-unprepared = 周りの地域はまだ書かれていません。
preview-clock = { $title }（{ $size }目盛り）
preview-timed-clock = { $title }（{ $time }で満了）
preview-hidden-clock = プレイヤーには見えません。
preview-minutes = { $count }分
preview-hours = { $count }時間
preview-days = { $count }日
preview-aside = { $name }（{ $text }）
preview-score = { $score }点以上
preview-no-roll = 判定なし
preview-easy = 易しい
preview-normal = 普通
preview-hard = 難しい
preview-weak = 弱い
preview-ordinary = 並
preview-tough = 手ごわい
preview-deadly = 致命的
preview-hostile = 敵対的
preview-wary = 警戒
preview-neutral = 中立
preview-friendly = 友好的
preview-loyal = 忠実
preview-win = 勝利
preview-loss = 敗北
preview-item = 「{ $value }」を得る
preview-clue = 手がかり「{ $value }」
preview-reveal = { $value }の秘密が明かされる
preview-harm = HPを{ $value }失う
preview-heal = HPが{ $value }回復
preview-sanity = 正気度ロール（{ $value }）
preview-condition = { $rounds }ラウンドのあいだ{ $value }
preview-dies = { $value }が死ぬ
preview-tick = 「{ $value }」が進む
preview-goto = 「{ $value }」へ進む
preview-ending = 物語が終わる：{ $value }
field-success = 成功
field-failure = 失敗
field-needs = 必要な物
field-loot = 落とす物
field-goal = 望み
field-carries = 持ち物
field-money = お金
field-ways = 道
field-items = ここにある物
field-manner = 話し方
field-wants = 求めるもの
field-goods = 品物
field-about = 関係するもの
field-then = そのとき
field-places = 場所
fact-hidden = 明かされるまではGMだけが知っています。
fact-public = 誰でも知っています。
field-arrival = 到着したとき
