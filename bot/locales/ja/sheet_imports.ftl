## Importing players' character sheets.

import-other-rules = 「{ $name }」は { $its } ルールのキャラクターですが、この物語のルールは { $table } です。{ $table } のキャラクターを使うか、{ $its } の物語を選んでください。
import-version-unknown = 「{ $name }」はバージョン「{ $version }」のキャラクターファイルで、この Tablekeep では読めません。Tablekeep を更新してください。
import-rules-unknown = 「{ $name }」のルール「{ $rules }」はありません。次から選んでください：{ $known }。
import-value-invalid = { $name }：「{ $key }」を読めません（{ $why }）。
import-pasted-damaged = 貼り付けたシートが途中で切れているか、壊れています。全体をコピーし直すか、入力欄に収まらなければファイルで送ってください。
