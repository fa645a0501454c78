## Commands.

cli-character = 自分のキャラクターを保存し、どの卓にも持ち込めるようにします。
cli-lookup = 第5版の呪文やモンスターの数値を表示します。
