## Importing players' character sheets.

import-other-rules = 「{ $name }」は { $its } ルールのキャラクターですが、この物語のルールは { $table } です。{ $table } のキャラクターを使うか、{ $its } の物語を選んでください。
import-version-unknown = 「{ $name }」はバージョン「{ $version }」のキャラクターファイルで、この Tablekeep では読めません。Tablekeep を更新してください。
import-rules-unknown = 「{ $name }」のルール「{ $rules }」はありません。次から選んでください：{ $known }。
import-value-invalid = { $name }：「{ $key }」を読めません（{ $why }）。
import-pasted-damaged = 貼り付けたシートが途中で切れているか、壊れています。全体をコピーし直すか、入力欄に収まらなければファイルで送ってください。
import-pasted-nameless = 貼り付けたシートに名前がありません。名前を付けてからコピーし直してください。
import-other-game = このキャラクター保管所のシートは「{ $game }」用です。読めるのはクトゥルフ神話TRPGの6版と7版（coc と coc7）だけです。
import-read = { $name } を { $rules } ルールのキャラクターとして読み込みました：
import-all-read = 読めなかった項目はありません。
import-unread = 読めなかった項目：
import-no-rules = { $name } のルールが分からないため、メモ、値、チャットパレットだけを文字のまま残しました。
import-numbers-left = { $name } は { $its } ルール用ですが、このキャンペーンは { $table } です。文章、所持品、チャットパレットだけを残し、能力値と技能は引き継いでいません。
import-illegal = 値はシートのとおりに保存しました。遊ぶ前に次を直してください：
import-half-read = { $name } のシートに読めなかった項目が{ $count }件あります（「unread」を参照）。
field-unread = 読めなかった項目
field-class = クラス
field-attacks = 攻撃
field-abilities = 能力
field-spells = 呪文
preview-level = レベル{ $level }
preview-armour = 防御 { $armour }
