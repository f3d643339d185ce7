<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>benchscope</name>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告: %1: %2</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>出典: %1。</translation>
    </message>
    <message>
        <source>--margin needs a percentage above 0 and below 100, such as 3% or 0.5%, not &quot;%1&quot;</source>
        <translation>--margin には &quot;%1&quot; ではなく、3% や 0.5% のような 0 より大きく 100 未満の百分率が必要です</translation>
    </message>
    <message>
        <source>--fail-on takes slower, unknown or faster, not &quot;%1&quot;</source>
        <translation>--fail-on には &quot;%1&quot; ではなく slower、unknown、faster のいずれかを指定してください</translation>
    </message>
    <message>
        <source>--fail-on %1 tripped; comparisons with that verdict: %2</source>
        <translation>--fail-on %1 に該当しました。この判定の比較: %2</translation>
    </message>
    <message>
        <source>The parameter whose values are compared, such as variant.</source>
        <translation>値を比較するパラメータです (例: variant)。</translation>
    </message>
    <message>
        <source>How close to the baseline counts as the same; by default 3%.</source>
        <translation>基準と同等とみなす差の範囲です。デフォルトは 3% です。</translation>
    </message>
    <message>
        <source>Exit with status 1 if any verdict is this one: slower, unknown or faster.</source>
        <translation>指定した判定 (slower、unknown、faster) が 1 つでもあれば、ステータス 1 で終了します。</translation>
    </message>
    <message>
        <source>Compare variants with a baseline: ratio, 95% interval and verdict.</source>
        <translation>バリアントを基準と比較し、比、95% 区間、判定を示します。</translation>
    </message>
    <message>
        <source>Print as text (the default), json, csv or markdown.</source>
        <translation>text (デフォルト)、json、csv、markdown のいずれかで出力します。</translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;; choose one of: %2</source>
        <translation>形式 &quot;%1&quot; は不明です。次から選んでください: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written (%1)</source>
        <translation>標準出力に書き込めません (%1)</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2</source>
        <translation>--%1 には次のいずれかを指定してください: %2</translation>
    </message>
    <message>
        <source>--size needs a width and a height, such as 1200x500</source>
        <translation>--size には 1200x500 のように幅と高さが必要です</translation>
    </message>
    <message>
        <source>name the file to write, with -o FILE</source>
        <translation>書き出すファイルを -o FILE で指定してください</translation>
    </message>
    <message>
        <source>One of %1; or report, for a PDF of the whole report.</source>
        <translation>%1 のいずれかです。レポート全体の PDF には report を指定します。</translation>
    </message>
    <message>
        <source>A picture&apos;s width and height in pixels, such as 1200x500.</source>
        <translation>画像の幅と高さ (ピクセル) です (例: 1200x500)。</translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation>light (デフォルト) または dark です。</translation>
    </message>
    <message>
        <source>The parameter along the x axis of the explore chart.</source>
        <translation>explore グラフの x 軸にするパラメータです。</translation>
    </message>
    <message>
        <source>The metric along the y axis of a sweep.</source>
        <translation>スイープの y 軸にする指標です。</translation>
    </message>
    <message>
        <source>log or linear, for sweeps.</source>
        <translation>スイープの目盛で、log または linear です。</translation>
    </message>
    <message>
        <source>The series that the others are divided by, in the explore chart.</source>
        <translation>explore グラフで、他の系列を割る基準の系列です。</translation>
    </message>
    <message>
        <source>Leave out the dashed fitted curves.</source>
        <translation>破線のフィット曲線を省きます。</translation>
    </message>
    <message>
        <source>--budget needs a time above 0, such as 2ms, 500us or 1.5s, not &quot;%1&quot;</source>
        <translation>--budget には &quot;%1&quot; ではなく、2ms、500us、1.5s のような 0 より大きい時間が必要です</translation>
    </message>
    <message>
        <source>--budget needs a latency as --y, such as latency_avg_ms or update_latency</source>
        <translation>--budget を使うには、--y に latency_avg_ms や update_latency などのレイテンシが必要です</translation>
    </message>
    <message>
        <source>Also give the largest size whose latency stays within this time, such as 2ms.</source>
        <translation>レイテンシがこの時間 (例: 2ms) 以内に収まる最大のサイズも示します。</translation>
    </message>
    <message>
        <source>Find how a metric grows with a size, or how tps scales with clients.</source>
        <translation>サイズに対する指標の増え方や、クライアント数に対する tps のスケールの仕方を求めます。</translation>
    </message>
    <message>
        <source>Benchscope runs, imports, explains and plots PostgreSQL benchmarks.</source>
        <translation>Benchscope は PostgreSQL のベンチマークを実行、インポート、解説し、グラフにします。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>Open the window, with those inputs loaded.</source>
        <translation>指定した入力を読み込んでウィンドウを開きます。</translation>
    </message>
    <message>
        <source>PATH is a study, a file, a folder, an archive, - for standard input, or published figures: %1. &quot;benchscope COMMAND --help&quot; lists a command&apos;s options, and &quot;benchscope --version&quot; prints the version.</source>
        <translation>PATH はスタディ、ファイル、フォルダ、アーカイブ、標準入力を表す -、または公表値 (%1) です。&quot;benchscope COMMAND --help&quot; はコマンドのオプションを、&quot;benchscope --version&quot; はバージョンを表示します。</translation>
    </message>
    <message>
        <source>Usage: benchscope %1 %2</source>
        <translation>使用方法: benchscope %1 %2</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>例:</translation>
    </message>
    <message>
        <source>name the study to store the runs in, with --into STUDY</source>
        <translation>実行の保存先のスタディを --into STUDY で指定してください</translation>
    </message>
    <message>
        <source>Store the runs of the inputs in a study, creating it if need be.</source>
        <translation>入力に含まれる実行をスタディに保存します。スタディは必要に応じて作成します。</translation>
    </message>
    <message>
        <source>The study file.</source>
        <translation>スタディのファイルです。</translation>
    </message>
    <message>
        <source>Supply what the files do not say, such as variant=patched or sampling_rate=0.01.</source>
        <translation>ファイルにない情報を補います (例: variant=patched、sampling_rate=0.01)。</translation>
    </message>
    <message>
        <source>Join logs that cover the same seconds, as from several load hosts, into one run.</source>
        <translation>複数の負荷ホストのログなど、同じ時間帯のログを 1 つの実行にまとめます。</translation>
    </message>
    <message>
        <source>Read a table&apos;s column under another heading, such as Durchsatz=tps.</source>
        <translation>表の列を別の見出しとして読み込みます (例: Durchsatz=tps)。</translation>
    </message>
    <message>
        <source>name at least one PATH: a study, a file, a folder, or - for standard input</source>
        <translation>PATH を 1 つ以上指定してください: スタディ、ファイル、フォルダ、または標準入力を表す -</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;</source>
        <translation>--%1 には &quot;%2&quot; ではなく数値が必要です</translation>
    </message>
    <message>
        <source>%1 See &quot;benchscope %2 --help&quot;.</source>
        <translation>%1 &quot;benchscope %2 --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>choose one of: %1</source>
        <translation>次から選んでください: %1</translation>
    </message>
    <message>
        <source>checkpoint_flush_after in pages, from 0 to 256; by default 32.</source>
        <translation>checkpoint_flush_after のページ数 (0～256) です。デフォルトは 32 です。</translation>
    </message>
    <message>
        <source>Fit the constants to these runs, or to reference:tablespaces.</source>
        <translation>定数をこれらの実行、または reference:tablespaces にフィットさせます。</translation>
    </message>
    <message>
        <source>Another random draw; by default 1.</source>
        <translation>別の乱数系列を使います。デフォルトは 1 です。</translation>
    </message>
    <message>
        <source>%1; by default %2.</source>
        <translation>%1。デフォルトは %2 です。</translation>
    </message>
    <message>
        <source>--tablespaces takes at most %1 counts</source>
        <translation>--tablespaces に指定できる数は %1 個までです</translation>
    </message>
    <message>
        <source>The counts to try; by default 2,4,8,16.</source>
        <translation>試す個数です。デフォルトは 2,4,8,16 です。</translation>
    </message>
    <message>
        <source>Predict what separate flush contexts gain with N tablespaces on one disk and on N.</source>
        <translation>N 個のテーブル空間を 1 台または N 台のディスクに置いたときの、個別フラッシュコンテキストの効果を予測します。</translation>
    </message>
    <message>
        <source>Fitted: latency = base + per_partition × n + per_pair × n², for n partitions. The held-out error is that of predicting the largest count from the others.</source>
        <translation>フィット: パーティション数を n として latency = base + per_partition × n + per_pair × n² です。ホールドアウト誤差は、最大のパーティション数での値を残りから予測したときの誤差です。</translation>
    </message>
    <message>
        <source>Predicted: %1 takes %2 ms with %3 partitions.</source>
        <translation>予測: %3 パーティションでは %1 に %2 ms かかります。</translation>
    </message>
    <message>
        <source>--at takes from 1 to %1 partitions</source>
        <translation>--at に指定できるパーティション数は 1～%1 です</translation>
    </message>
    <message>
        <source>no series has the latency of an INSERT, SELECT or UPDATE at three or more partition counts; pgbench prints those with -r</source>
        <translation>3 種類以上のパーティション数で INSERT、SELECT、UPDATE のレイテンシを持つ系列がありません。pgbench は -r でこれを出力します</translation>
    </message>
    <message>
        <source>Predict the latency at these partition counts.</source>
        <translation>これらのパーティション数でのレイテンシを予測します。</translation>
    </message>
    <message>
        <source>Fit the cost of each partition to measured latencies, and test the fit.</source>
        <translation>パーティションごとのコストを実測レイテンシにフィットさせ、その結果を検証します。</translation>
    </message>
    <message>
        <source>Exact: the relation locks held after the statement, on a warmed connection.</source>
        <translation>厳密: ウォームアップ済みの接続で、文の実行後に保持されるリレーションロックです。</translation>
    </message>
    <message>
        <source>From PostgreSQL 18, fast-path slots come in groups of 16 that are chosen by OID. One group can fill early, so the fast-path count is an upper bound.</source>
        <translation>PostgreSQL 18 以降、ファストパスのスロットは 16 個ずつのグループに分かれ、OID で選ばれます。1 つのグループが先に埋まることがあるため、ファストパスの数は上限値です。</translation>
    </message>
    <message>
        <source>Predicted: planning it takes about %1 MB in each backend.</source>
        <translation>予測: プランの作成にバックエンドごとに約 %1 MB を使います。</translation>
    </message>
    <message>
        <source>How many partitions the table has; 0 for a plain table.</source>
        <translation>テーブルのパーティション数です。通常のテーブルでは 0 です。</translation>
    </message>
    <message>
        <source>How many indexes each partition has; by default none.</source>
        <translation>各パーティションのインデックス数です。デフォルトはなしです。</translation>
    </message>
    <message>
        <source>Print the locks that one statement holds.</source>
        <translation>1 つの文が保持するロックを表示します。</translation>
    </message>
    <message>
        <source>the option --%1 is missing</source>
        <translation>オプション --%1 がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to no option</source>
        <translation>&quot;%1&quot; はどのオプションにも属しません</translation>
    </message>
    <message>
        <source>--%1 needs a whole number of at most nine digits, not &quot;%2&quot;</source>
        <translation>--%1 には &quot;%2&quot; ではなく 9 桁以内の整数が必要です</translation>
    </message>
    <message>
        <source>unknown --%1 &quot;%2&quot;; choose one of: %3</source>
        <translation>--%1 の &quot;%2&quot; は不明です。次から選んでください: %3</translation>
    </message>
    <message>
        <source>insert, select or update, of one row.</source>
        <translation>1 行に対する insert、select、update のいずれかです。</translation>
    </message>
    <message>
        <source>simple (unprepared; the default), custom, generic_build (the execution that makes the generic plan) or generic_reuse.</source>
        <translation>simple (プリペアなし、デフォルト)、custom、generic_build (汎用プランを作成する回)、generic_reuse のいずれかです。</translation>
    </message>
    <message>
        <source>range, list or hash, or two levels as in range/hash.</source>
        <translation>range、list、hash のいずれか、または range/hash のような 2 階層です。</translation>
    </message>
    <message>
        <source>The partitions, with ; between them: ranges (0..10;10..MAX;default), lists (1 3;2 NULL), hash bounds (0%2;1%2) or a modulus (16). A / separates two levels, and a : key columns.</source>
        <translation>パーティションを ; で区切って指定します: 範囲 (0..10;10..MAX;default)、リスト (1 3;2 NULL)、ハッシュ境界 (0%2;1%2)、または法 (16)。階層は / で、キー列は : で区切ります。</translation>
    </message>
    <message>
        <source>Where no partition takes a row, the server refuses it (SQLSTATE 23514).</source>
        <translation>どのパーティションにも入らない行は、サーバが拒否します (SQLSTATE 23514)。</translation>
    </message>
    <message>
        <source>Exact. Partitions are numbered from 0, in the order of the bounds.</source>
        <translation>厳密な結果です。パーティションには境界の順に 0 から番号を付けています。</translation>
    </message>
    <message>
        <source>Print the partition that each row goes to.</source>
        <translation>各行が入るパーティションを表示します。</translation>
    </message>
    <message>
        <source>Integers or NULL, with : between columns.</source>
        <translation>整数または NULL です。列は : で区切ります。</translation>
    </message>
    <message>
        <source>For each key column, with : between them: a number, NULL, LOWER..UPPER or *.</source>
        <translation>キー列ごとに数値、NULL、LOWER..UPPER、* のいずれかを : で区切って指定します。</translation>
    </message>
    <message>
        <source>Print how evenly uniform or skewed keys spread over the partitions.</source>
        <translation>一様なキーや偏ったキーが、パーティションにどれだけ均等に分散するかを表示します。</translation>
    </message>
    <message>
        <source>The keys, without the upper end.</source>
        <translation>キーの範囲です。上端は含みません。</translation>
    </message>
    <message>
        <source>Zipf&apos;s exponent; 0, the default, is uniform.</source>
        <translation>Zipf の指数です。デフォルトの 0 は一様分布です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>warning: --tablespaces is not used, because the dirty pages name their own</source>
        <translation>警告: ダーティページにテーブル空間の情報があるため、--tablespaces は使われません</translation>
    </message>
    <message>
        <source>How many tablespaces hold the tables; by default 16.</source>
        <translation>テーブルを格納するテーブル空間の数です。デフォルトは 16 です。</translation>
    </message>
    <message>
        <source>How many disks hold the tablespaces; by default 1.</source>
        <translation>テーブル空間を格納するディスクの数です。デフォルトは 1 です。</translation>
    </message>
    <message>
        <source>shared (the default, as in PostgreSQL) or per-tablespace.</source>
        <translation>shared (デフォルト、PostgreSQL と同じ) または per-tablespace です。</translation>
    </message>
    <message>
        <source>Real dirty pages, as pg_buffercache lists them. With --format csv, print each request.</source>
        <translation>pg_buffercache が出力した実際のダーティページです。--format csv では各要求を表示します。</translation>
    </message>
    <message>
        <source>Give the WAL a disk of its own, so that no commit waits for a flush.</source>
        <translation>WAL を専用ディスクに置き、コミットがフラッシュを待たないようにします。</translation>
    </message>
    <message>
        <source>Print a checkpoint&apos;s flush requests, and the simulated rate of commits.</source>
        <translation>チェックポイントのフラッシュ要求と、シミュレーションによるコミットのレートを表示します。</translation>
    </message>
    <message>
        <source>--resume needs the study to go on with, as --into STUDY</source>
        <translation>--resume には、再開するスタディを --into STUDY で指定する必要があります</translation>
    </message>
    <message>
        <source>The finished runs are in the study. The same command with --resume does the rest.</source>
        <translation>完了した実行はスタディに保存されています。同じコマンドに --resume を付けると残りを実行します。</translation>
    </message>
    <message>
        <source>Runs that the study holds already: %1.</source>
        <translation>スタディに保存済みの実行: %1。</translation>
    </message>
    <message>
        <source>Stores each run in this study as soon as it has ended.</source>
        <translation>各実行を、終わり次第このスタディに保存します。</translation>
    </message>
    <message>
        <source>Uses the shorter sweeps and durations of the experiment&apos;s [quick] table.</source>
        <translation>実験の [quick] テーブルにある短いスイープと実行時間を使います。</translation>
    </message>
    <message>
        <source>A PostgreSQL build to run; NAME becomes the variant. May be repeated.</source>
        <translation>実行する PostgreSQL のビルドです。NAME がバリアントになります。複数回指定できます。</translation>
    </message>
    <message>
        <source>Runs on an existing server, inside a database or schema of its own.</source>
        <translation>既存のサーバ上で、専用のデータベースまたはスキーマ内で実行します。</translation>
    </message>
    <message>
        <source>Overrides a key of the experiment, as in partitions=100,200. May be repeated.</source>
        <translation>実験のキーを上書きします (例: partitions=100,200)。複数回指定できます。</translation>
    </message>
    <message>
        <source>Prints every command and the expected time, and runs nothing.</source>
        <translation>すべてのコマンドと予想時間を表示するだけで、何も実行しません。</translation>
    </message>
    <message>
        <source>Does only the runs that the study lacks.</source>
        <translation>スタディにない実行だけを行います。</translation>
    </message>
    <message>
        <source>Count a second at or under this rate as a stall; by default, derived from the data.</source>
        <translation>レートがこの値以下の秒をストールとみなします。デフォルトではデータから求めます。</translation>
    </message>
    <message>
        <source>--stall-tps cannot be negative</source>
        <translation>--stall-tps に負の値は指定できません</translation>
    </message>
    <message>
        <source>no such file or command; see &quot;benchscope --help&quot;</source>
        <translation>そのようなファイルやコマンドはありません。&quot;benchscope --help&quot; を参照してください</translation>
    </message>
    <message>
        <source>there is no display to open a window on; &quot;benchscope export&quot; needs none</source>
        <translation>ウィンドウを開くディスプレイがありません。&quot;benchscope export&quot; はディスプレイなしで使えます</translation>
    </message>
    <message>
        <source>Past %1 the limit is CPU: the added backends compete for the cores.</source>
        <translation>%1 を超えると CPU がボトルネックです。増えたバックエンドがコアを奪い合っています。</translation>
    </message>
    <message>
        <source>Past %1 the limit is a lock: the added backends wait for %2.</source>
        <translation>%1 を超えるとロックがボトルネックです。増えたバックエンドは %2 を待っています。</translation>
    </message>
    <message>
        <source>Past %1 the limit is WAL: the added backends wait for %2.</source>
        <translation>%1 を超えると WAL がボトルネックです。増えたバックエンドは %2 を待っています。</translation>
    </message>
    <message>
        <source>Past %1 the limit is I/O: the added backends wait for %2.</source>
        <translation>%1 を超えると I/O がボトルネックです。増えたバックエンドは %2 を待っています。</translation>
    </message>
    <message>
        <source>Past %1 the limit is pgbench itself, or the network to it: the added backends wait for their next command.</source>
        <translation>%1 を超えると、pgbench 自体かその間のネットワークがボトルネックです。増えたバックエンドは次のコマンドを待っています。</translation>
    </message>
    <message>
        <source>Past %1 the added backends wait for %2.</source>
        <translation>%1 を超えると、増えたバックエンドは %2 を待っています。</translation>
    </message>
    <message>
        <source>From %1 to %2 clients, backends in %3 rose from %4 to %5; this kind of state makes %6 of the rise in all states.</source>
        <translation>クライアント数が %1 から %2 になる間に、%3 のバックエンドは %4 から %5 に増えました。この種の状態は、全状態の増加分の %6 を占めます。</translation>
    </message>
    <message>
        <source>The machine&apos;s CPU was %1 busy.</source>
        <translation>マシンの CPU 使用率は %1 でした。</translation>
    </message>
    <message>
        <source>No waits were sampled, so these are suspects only. The same sweep under benchscope run would show what the backends wait for.</source>
        <translation>待機をサンプリングしていないため、これらは推測にすぎません。同じスイープを benchscope run で行うと、バックエンドが何を待っているかが分かります。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>there is no run that has a result and is not excluded</source>
        <translation>結果があり、除外されていない実行がありません</translation>
    </message>
    <message>
        <source>no run has the parameter &quot;%1&quot;; the parameters are: %2</source>
        <translation>パラメータ &quot;%1&quot; を持つ実行がありません。存在するパラメータ: %2</translation>
    </message>
    <message>
        <source>no run has the metric &quot;%1&quot;; the metrics are: %2</source>
        <translation>指標 &quot;%1&quot; を持つ実行がありません。存在する指標: %2</translation>
    </message>
    <message>
        <source>there is nothing to compare: &quot;%1&quot; is &quot;%2&quot; in every run that has it</source>
        <translation>比較対象がありません。&quot;%1&quot; は、それを持つすべての実行で &quot;%2&quot; です</translation>
    </message>
    <message>
        <source>no run has the baseline &quot;%1&quot;; the values of &quot;%2&quot; are: %3</source>
        <translation>基準 &quot;%1&quot; を持つ実行がありません。&quot;%2&quot; の値: %3</translation>
    </message>
    <message>
        <source>the metric &quot;%1&quot; is not known for both the baseline &quot;%2&quot; and a candidate</source>
        <translation>指標 &quot;%1&quot; が、基準 &quot;%2&quot; と候補の両方にはそろっていません</translation>
    </message>
    <message>
        <source>no run was made under the same conditions as the baseline &quot;%1&quot;; they also differ in: %2</source>
        <translation>基準 &quot;%1&quot; と同じ条件の実行がありません。他の相違点: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>低速</translation>
    </message>
    <message>
        <source>same</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2～%3)</translation>
    </message>
    <message>
        <source>%1 latency</source>
        <translation>%1 のレイテンシ</translation>
    </message>
    <message>
        <source>Interleaved runs have 95% t intervals on their paired log-ratios.</source>
        <translation>交互に行った実行には、対応のある対数比による 95% t 区間を示します。</translation>
    </message>
    <message>
        <source>Runs that are not known to be interleaved have Welch&apos;s 95% intervals, which cannot tell a change from a drift of the machine.</source>
        <translation>交互に行ったか不明な実行には Welch の 95% 区間を示します。この区間では、変更の効果とマシンのドリフトを区別できません。</translation>
    </message>
    <message>
        <source>Verdicts are corrected for the number of points (Holm); &quot;same&quot; means within %1%.</source>
        <translation>判定は点の数に応じて補正しています (Holm 法)。「同等」は差が %1% 以内という意味です。</translation>
    </message>
    <message>
        <source>time per transaction (1/tps)</source>
        <translation>トランザクションあたりの時間 (1/tps)</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>n log n</source>
        <translation>n log n</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>There are too few points to tell how %1 grows: a law needs three sizes.</source>
        <translation>点が少なすぎて %1 の増え方が分かりません。法則を求めるには 3 種類のサイズが必要です。</translation>
    </message>
    <message>
        <source>From %1 to %2 even the best law is off by %3; measure more sizes, with repeats.</source>
        <translation>%1 から %2 までは、最良の法則でも %3 ずれています。サイズを増やし、繰り返し測定してください。</translation>
    </message>
    <message>
        <source>Three sizes are too few points to check a law or to find a break.</source>
        <translation>3 種類のサイズでは、法則の検証や変化点の検出には点が足りません。</translation>
    </message>
    <message>
        <source>There are too few points to tell how %1 scales: only %2 ran.</source>
        <translation>点が少なすぎて %1 のスケールの仕方が分かりません。実行したのは %2 だけです。</translation>
    </message>
    <message>
        <source>%1 is still rising at %2 (%3), the most that were run.</source>
        <translation>%1 は、実行した最大の %2 (%3) でもまだ上昇しています。</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2 (%3), and has lost %4 by %5.</source>
        <translation>%1 は %2 (%3) で頭打ちになり、%5 では %4 低下しています。</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, peaks at %3 (%4), and has lost %5 by %6.</source>
        <translation>%1 は %2 で頭打ちになり、%3 でピーク (%4) に達し、%6 では %5 低下しています。</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, within 90% of its best (%3), and holds that level to %4.</source>
        <translation>%1 は %2 で最高値 (%3) の 90% 以上に達して頭打ちになり、%4 までその水準を保ちます。</translation>
    </message>
    <message>
        <source>The law fits badly (up to %1 off); go by the measured points, not by its peak.</source>
        <translation>法則の当てはまりがよくありません (最大 %1 のずれ)。法則のピークではなく、測定点で判断してください。</translation>
    </message>
    <message>
        <source>%1 client counts are too few points to check a law with three coefficients.</source>
        <translation>%1 種類のクライアント数では、係数が 3 つある法則の検証には点が足りません。</translation>
    </message>
    <message>
        <source>The peak lies beyond the clients that were run, so it is an extrapolation.</source>
        <translation>ピークは実行したクライアント数の範囲外にあるため、外挿値です。</translation>
    </message>
    <message>
        <source>These runs had a fixed rate, so their tps does not show what the server could do.</source>
        <translation>これらの実行は固定レートのため、tps はサーバの能力を表しません。</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run, with no limit in sight.</source>
        <translation>許容時間 %1 は実行した最大の %2 まで満たされ、限界は見えていません。</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to about %2; this is an extrapolation.</source>
        <translation>許容時間 %1 はおよそ %2 まで満たされます。これは外挿値です。</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to about %2.</source>
        <translation>許容時間 %1 はおよそ %2 まで満たされます。</translation>
    </message>
    <message>
        <source>The rate never fell to %1 tps.</source>
        <translation>レートが %1 tps まで下がることはありませんでした。</translation>
    </message>
    <message>
        <source>The rate never rose above %1 tps.</source>
        <translation>レートが %1 tps を超えることはありませんでした。</translation>
    </message>
    <message>
        <source>The rate has two modes, near %1 tps (%2 of the time) and %3 tps, so its average describes neither.</source>
        <translation>レートには %1 tps 付近 (時間の %2) と %3 tps 付近の 2 つの山があり、平均はどちらも表しません。</translation>
    </message>
    <message>
        <source>no run has both a number for &quot;%1&quot; and the metric &quot;%2&quot;</source>
        <translation>&quot;%1&quot; の数値と指標 &quot;%2&quot; の両方を持つ実行がありません</translation>
    </message>
    <message>
        <source>Latency of %1 transactions: %2, maximum %3.</source>
        <translation>%1 トランザクションのレイテンシ: %2、最大 %3。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>the name of a variable has only letters, digits and _, unlike &quot;%1&quot;</source>
        <translation>変数名に使えるのは英字、数字、_ だけで、&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own and cannot name a variable; keys of the experiment go above the first [table]</source>
        <translation>&quot;%1&quot; には固有の意味があり、変数名に使えません。実験のキーは最初の [table] より上に書いてください</translation>
    </message>
    <message>
        <source>this schema needs either partitions, or scale for the rows of a plain table</source>
        <translation>このスキーマには partitions か、通常のテーブルの行数を決める scale が必要です</translation>
    </message>
    <message>
        <source>baseline needs partitions, and the schema accounts or history</source>
        <translation>baseline には partitions と、スキーマ accounts または history が必要です</translation>
    </message>
    <message>
        <source>strategy needs partitions</source>
        <translation>strategy には partitions が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a server setting</source>
        <translation>&quot;%1&quot; はサーバ設定の名前ではありません</translation>
    </message>
    <message>
        <source>Benchscope sets %1 itself</source>
        <translation>%1 は Benchscope 自身が設定します</translation>
    </message>
    <message>
        <source>%1 takes from 1 to %2 values</source>
        <translation>%1 に指定できる値は 1～%2 個です</translation>
    </message>
    <message>
        <source>[[also]] has no key &quot;%1&quot;</source>
        <translation>[[also]] にキー &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>%1 would change nothing in %2: no schema uses it, and no SQL mentions :%3</source>
        <translation>%1 を指定しても %2 では何も変わりません。これを使うスキーマも、:%3 を含む SQL もありません</translation>
    </message>
    <message>
        <source>%1 takes text or numbers</source>
        <translation>%1 にはテキストか数値を指定してください</translation>
    </message>
    <message>
        <source>there is no list of tables named &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前のテーブルのリストはありません</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1)</source>
        <translation>有効な TOML ではありません (%1)</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>ファイルを読み込めません (%1)</translation>
    </message>
    <message>
        <source>an experiment&apos;s files can have at most %1 MB each</source>
        <translation>実験のファイルは 1 つあたり %1 MB までです</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation>ファイルが UTF-8 のテキストではありません</translation>
    </message>
    <message>
        <source>%1 has an empty item</source>
        <translation>%1 に空の項目があります</translation>
    </message>
    <message>
        <source>an experiment has no key &quot;%1&quot;</source>
        <translation>実験にキー &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>&quot;%1&quot; は KEY=VALUE の形式ではありません</translation>
    </message>
    <message>
        <source>load_hosts needs log = &quot;transactions&quot; or &quot;sampled&quot;</source>
        <translation>load_hosts には log = &quot;transactions&quot; または &quot;sampled&quot; が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset nor a file</source>
        <translation>&quot;%1&quot; はプリセットでもファイルでもありません</translation>
    </message>
    <message>
        <source>a script has no key &quot;%1&quot;</source>
        <translation>スクリプトにキー &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>a script needs exactly one of sql, file and builtin</source>
        <translation>スクリプトには sql、file、builtin のどれか 1 つだけが必要です</translation>
    </message>
    <message>
        <source>a built-in script cannot be given another name</source>
        <translation>組み込みスクリプトに別の名前は付けられません</translation>
    </message>
    <message>
        <source>the script is empty</source>
        <translation>スクリプトが空です</translation>
    </message>
    <message>
        <source>pgbench takes at most %1 scripts</source>
        <translation>pgbench に指定できるスクリプトは %1 個までです</translation>
    </message>
    <message>
        <source>%1; the nearest valid name is &quot;%2&quot;</source>
        <translation>%1。最も近い有効な名前は &quot;%2&quot; です</translation>
    </message>
    <message>
        <source>%1 takes one value, not a list</source>
        <translation>%1 にはリストではなく 1 つの値を指定してください</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 には &quot;%4&quot; ではなく %2～%3 の整数を指定してください</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 には &quot;%4&quot; ではなく %2～%3 の数値を指定してください</translation>
    </message>
    <message>
        <source>%1 takes whole seconds from %2 s to 30 days, such as &quot;30s&quot; or &quot;5min&quot;, not &quot;%3&quot;</source>
        <translation>%1 には &quot;%3&quot; ではなく、&quot;30s&quot; や &quot;5min&quot; のように %2 秒～30 日の時間を整数秒で指定してください</translation>
    </message>
    <message>
        <source>%1 takes a size such as &quot;512MB&quot; or &quot;4GB&quot;, not &quot;%2&quot;</source>
        <translation>%1 には &quot;%2&quot; ではなく &quot;512MB&quot; や &quot;4GB&quot; のようなサイズを指定してください</translation>
    </message>
    <message>
        <source>this does not answer as a PostgreSQL program does (%1)</source>
        <translation>PostgreSQL のプログラムとしての応答がありません (%1)</translation>
    </message>
    <message>
        <source>this is PostgreSQL %1, but runs need %2 or newer</source>
        <translation>これは PostgreSQL %1 ですが、実行には %2 以降が必要です</translation>
    </message>
    <message>
        <source>this is not the folder of a PostgreSQL build: it has no program %1</source>
        <translation>PostgreSQL のビルドのフォルダではありません。プログラム %1 がありません</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s program %1 was not found; install the package postgresql, or name a build with --bindir NAME=DIR</source>
        <translation>PostgreSQL のプログラム %1 が見つかりません。postgresql パッケージをインストールするか、--bindir NAME=DIR でビルドを指定してください</translation>
    </message>
    <message>
        <source>PostgreSQL %1 refuses this setting: %2</source>
        <translation>PostgreSQL %1 がこの設定を拒否しました: %2</translation>
    </message>
    <message>
        <source>%1 cannot be started as the unprivileged user %2, who must be able to read it (%3)</source>
        <translation>%1 を非特権ユーザ %2 として起動できません。このユーザに読み取り権限が必要です (%3)</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2)</source>
        <translation>%1 を起動できません (%2)</translation>
    </message>
    <message>
        <source>%1 did not end within %2 s</source>
        <translation>%1 が %2 秒以内に終了しませんでした</translation>
    </message>
    <message>
        <source>the folder %1 cannot be created (%2)</source>
        <translation>フォルダ %1 を作成できません (%2)</translation>
    </message>
    <message>
        <source>no folder can be created in %1 (%2)</source>
        <translation>%1 にフォルダを作成できません (%2)</translation>
    </message>
    <message>
        <source>a client of pgbench aborted: %1</source>
        <translation>pgbench のクライアントが中断しました: %1</translation>
    </message>
    <message>
        <source>pgbench was killed</source>
        <translation>pgbench が強制終了されました</translation>
    </message>
    <message>
        <source>pgbench failed: %1</source>
        <translation>pgbench が失敗しました: %1</translation>
    </message>
    <message>
        <source>no transaction finished</source>
        <translation>完了したトランザクションがありません</translation>
    </message>
    <message>
        <source>pgbench logged only %1 of %2 transactions; the disk may be full</source>
        <translation>pgbench は %2 件中 %1 件のトランザクションしか記録しませんでした。ディスクが満杯の可能性があります</translation>
    </message>
    <message>
        <source>the disk that takes pgbench&apos;s logs is full</source>
        <translation>pgbench のログを書き込むディスクが満杯です</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2)</source>
        <translation>%1 に書き込めません (%2)</translation>
    </message>
    <message>
        <source>the load host %1 failed: %2</source>
        <translation>負荷ホスト %1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>the load host %1 does not answer</source>
        <translation>負荷ホスト %1 が応答しません</translation>
    </message>
    <message>
        <source>date on the load host %1 does not tell nanoseconds</source>
        <translation>負荷ホスト %1 の date はナノ秒を出力しません</translation>
    </message>
    <message>
        <source>The run could not start from a checkpoint: %1.</source>
        <translation>実行をチェックポイントから開始できませんでした: %1。</translation>
    </message>
    <message>
        <source>pgbench was stopped</source>
        <translation>pgbench を停止しました</translation>
    </message>
    <message>
        <source>the backends took %1 MB, more than the memory limit of %2 MB</source>
        <translation>バックエンドが %1 MB を使用し、メモリ上限の %2 MB を超えました</translation>
    </message>
    <message>
        <source>The locks of a transaction could not be counted: %1.</source>
        <translation>トランザクションのロックを数えられませんでした: %1。</translation>
    </message>
    <message>
        <source>the server ended during the run (%1)</source>
        <translation>実行中にサーバが終了しました (%1)</translation>
    </message>
    <message>
        <source>the points that need PostgreSQL %1 or newer</source>
        <translation>PostgreSQL %1 以降が必要な点</translation>
    </message>
    <message>
        <source>hash partitions, which need PostgreSQL 11 or newer</source>
        <translation>ハッシュパーティション (PostgreSQL 11 以降が必要)</translation>
    </message>
    <message>
        <source>partitions of pgbench&apos;s own tables, which need pgbench 13, server 11, and range or hash</source>
        <translation>pgbench 標準テーブルのパーティション (pgbench 13、サーバ 11、および range か hash が必要)</translation>
    </message>
    <message>
        <source>%1 tablespaces, since tablespace_names does not list that many of the server&apos;s</source>
        <translation>テーブル空間 %1 個 (tablespace_names にあるサーバのテーブル空間が足りないため)</translation>
    </message>
    <message>
        <source>%1 partitions, where planning the UPDATE would take about %2 GB and the memory limit is %3 GB</source>
        <translation>%1 パーティション (UPDATE のプラン作成に約 %2 GB 必要で、メモリ上限は %3 GB)</translation>
    </message>
    <message>
        <source>two builds are named &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前のビルドが 2 つあります</translation>
    </message>
    <message>
        <source>an existing server is one build, so only one can be named, for its pgbench</source>
        <translation>既存のサーバは 1 つのビルドなので、指定できるビルドは pgbench 用の 1 つだけです</translation>
    </message>
    <message>
        <source>The server was not contacted; it is taken to be PostgreSQL %1.</source>
        <translation>サーバには接続していません。PostgreSQL %1 とみなします。</translation>
    </message>
    <message>
        <source>The settings under [cluster] are not applied to an existing server.</source>
        <translation>[cluster] の設定は既存のサーバには適用されません。</translation>
    </message>
    <message>
        <source>load_hosts needs --dsn, because other hosts cannot reach a throw-away cluster</source>
        <translation>他のホストは使い捨てクラスタに接続できないため、load_hosts には --dsn が必要です</translation>
    </message>
    <message>
        <source>the load hosts need one version of pgbench, but %1 has %2 and %3 has %4</source>
        <translation>負荷ホストの pgbench は同じバージョンが必要ですが、%1 は %2、%3 は %4 です</translation>
    </message>
    <message>
        <source>on an existing server only sessions can be given settings, and it refuses %1: %2</source>
        <translation>既存のサーバで設定できるのはセッション単位だけですが、%1 は拒否されました: %2</translation>
    </message>
    <message>
        <source>Benchscope makes no tablespaces on an existing server; list some that it has as tablespace_names, in place of tablespace_dirs</source>
        <translation>Benchscope は既存のサーバにテーブル空間を作成しません。tablespace_dirs の代わりに、既存のものを tablespace_names に列挙してください</translation>
    </message>
    <message>
        <source>this is not a folder in which tablespaces can be made</source>
        <translation>テーブル空間を作成できるフォルダではありません</translation>
    </message>
    <message>
        <source>a build is written NAME=DIR, unlike &quot;%1&quot;</source>
        <translation>ビルドは &quot;%1&quot; ではなく NAME=DIR の形式で指定してください</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1、%2 回目</translation>
    </message>
    <message>
        <source>the sweep has more than %1 runs</source>
        <translation>スイープの実行数が %1 を超えています</translation>
    </message>
    <message>
        <source>Set-up SQL:</source>
        <translation>セットアップ SQL:</translation>
    </message>
    <message>
        <source>On %1, through ssh:</source>
        <translation>%1 上 (ssh 経由):</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>Runs: %1. Expected time: about %2.</source>
        <translation>実行数: %1。予想時間: 約 %2。</translation>
    </message>
    <message>
        <source>Experiment %1, with %2 (%3). Each run starts from fresh data and a checkpoint.</source>
        <translation>実験 %1、使用するのは %2 (%3) です。各実行は新しいデータとチェックポイントから開始します。</translation>
    </message>
    <message>
        <source>Left out for %1: %2.</source>
        <translation>%1 で除外: %2。</translation>
    </message>
    <message>
        <source>no point can be run. %1</source>
        <translation>実行できる点がありません。%1</translation>
    </message>
    <message>
        <source>a study cannot be written there</source>
        <translation>その場所にはスタディを書き込めません</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>実行 %1/%2: %3</translation>
    </message>
    <message>
        <source>Failed: %1: %2.</source>
        <translation>失敗: %1: %2。</translation>
    </message>
    <message>
        <source>the DSN is neither a list such as &quot;host=db1 dbname=test&quot; nor a URI such as postgresql://db1/test</source>
        <translation>DSN が &quot;host=db1 dbname=test&quot; のようなリストでも、postgresql://db1/test のような URI でもありません</translation>
    </message>
    <message>
        <source>%1 in the DSN could reach pgbench only on its command line; put it in a service file</source>
        <translation>DSN の %1 はコマンドラインでしか pgbench に渡せません。サービスファイルに記述してください</translation>
    </message>
    <message>
        <source>initdb failed: %1</source>
        <translation>initdb が失敗しました: %1</translation>
    </message>
    <message>
        <source>the server did not start: %1</source>
        <translation>サーバが起動しませんでした: %1</translation>
    </message>
    <message>
        <source>the server cannot be reached: %1</source>
        <translation>サーバに接続できません: %1</translation>
    </message>
    <message>
        <source>the server did not answer within %1 s</source>
        <translation>サーバが %1 秒以内に応答しませんでした</translation>
    </message>
    <message>
        <source>the connection to the server is lost</source>
        <translation>サーバへの接続が失われました</translation>
    </message>
    <message>
        <source>set-up SQL cannot COPY from or to the client</source>
        <translation>セットアップ SQL ではクライアントとの間で COPY できません</translation>
    </message>
    <message>
        <source>the set-up failed at &quot;%1&quot;: %2</source>
        <translation>セットアップが &quot;%1&quot; で失敗しました: %2</translation>
    </message>
    <message>
        <source>%1 could not be dropped (%2). The next run on this server will drop it.</source>
        <translation>%1 を削除できませんでした (%2)。このサーバでの次回の実行時に削除します。</translation>
    </message>
    <message>
        <source>What an earlier run left on the server cannot be dropped: %1.</source>
        <translation>以前の実行がサーバに残したものを削除できません: %1。</translation>
    </message>
    <message>
        <source>on an existing server, Benchscope sets search_path itself</source>
        <translation>既存のサーバでは、search_path は Benchscope 自身が設定します</translation>
    </message>
    <message>
        <source>%1 may create neither a database nor a schema</source>
        <translation>%1 にはデータベースもスキーマも作成する権限がありません</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1 as %2.</source>
        <translation>PostgreSQL %1 に %2 として接続しました。</translation>
    </message>
    <message>
        <source>Runs get a database of their own.</source>
        <translation>実行には専用のデータベースを使います。</translation>
    </message>
    <message>
        <source>Autovacuum cannot be seen without pg_read_all_stats.</source>
        <translation>pg_read_all_stats がないと自動バキュームは観測できません。</translation>
    </message>
    <message>
        <source>neither a database nor a schema can be created: %1</source>
        <translation>データベースもスキーマも作成できません: %1</translation>
    </message>
    <message>
        <source>pgbench -i failed: %1</source>
        <translation>pgbench -i が失敗しました: %1</translation>
    </message>
    <message>
        <source>the server ignores the search_path of a session; connect to it directly</source>
        <translation>サーバがセッションの search_path を無視します。サーバに直接接続してください</translation>
    </message>
    <message>
        <source>pgbench shows its built-in scripts only from version 13</source>
        <translation>pgbench が組み込みスクリプトを表示できるのはバージョン 13 以降です</translation>
    </message>
    <message>
        <source>WAL bytes cannot be seen: %1.</source>
        <translation>WAL のバイト数を観測できません: %1。</translation>
    </message>
    <message>
        <source>Checkpoints cannot be seen: %1.</source>
        <translation>チェックポイントを観測できません: %1。</translation>
    </message>
    <message>
        <source>Autovacuum, and a checkpoint that outlasts the run, cannot be seen without the role pg_read_all_stats.</source>
        <translation>自動バキュームと、実行の終了後まで続くチェックポイントは、ロール pg_read_all_stats がないと観測できません。</translation>
    </message>
    <message>
        <source>CPU, memory and disk use cannot be seen, because the server is on another machine.</source>
        <translation>サーバが別のマシンにあるため、CPU、メモリ、ディスクの使用状況は観測できません。</translation>
    </message>
    <message>
        <source>The server could not be watched to the end: %1.</source>
        <translation>サーバを最後まで監視できませんでした: %1。</translation>
    </message>
    <message>
        <source>the setting %1 did not apply: neither the server nor a loaded library knows it</source>
        <translation>設定 %1 は適用されませんでした。サーバにもロード済みのライブラリにもない設定です</translation>
    </message>
    <message>
        <source>the setting %1 = %2 did not apply: the server has %3 (source: %4)</source>
        <translation>設定 %1 = %2 は適用されませんでした。サーバの値は %3 です (設定元: %4)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Latency by partitions</source>
        <translation>パーティション数別のレイテンシ</translation>
    </message>
    <message>
        <source>Throughput by clients</source>
        <translation>クライアント数別のスループット</translation>
    </message>
    <message>
        <source>Per-second tps</source>
        <translation>秒ごとの tps</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Latency over time</source>
        <translation>レイテンシの推移</translation>
    </message>
    <message>
        <source>Latency percentiles</source>
        <translation>レイテンシのパーセンタイル</translation>
    </message>
    <message>
        <source>Waits by clients</source>
        <translation>クライアント数別の待機</translation>
    </message>
    <message>
        <source>Ratio to the baseline</source>
        <translation>基準に対する比</translation>
    </message>
    <message>
        <source>Any metric by any parameter</source>
        <translation>任意の指標とパラメータ</translation>
    </message>
    <message>
        <source>Lock model</source>
        <translation>ロックモデル</translation>
    </message>
    <message>
        <source>Latency model</source>
        <translation>レイテンシモデル</translation>
    </message>
    <message>
        <source>Writeback model</source>
        <translation>ライトバックモデル</translation>
    </message>
    <message>
        <source>Flush contexts on many disks</source>
        <translation>複数ディスクでのフラッシュコンテキスト</translation>
    </message>
    <message>
        <source>unknown chart &quot;%1&quot;; choose one of: %2</source>
        <translation>グラフ &quot;%1&quot; は不明です。次から選んでください: %2</translation>
    </message>
    <message>
        <source>there is nothing to draw. %1</source>
        <translation>描画するものがありません。%1</translation>
    </message>
    <message>
        <source>%1 times the baseline</source>
        <translation>基準の %1 倍</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 別の %1</translation>
    </message>
    <message>
        <source>No run has both the parameter &quot;%1&quot; and the metric &quot;%2&quot;.</source>
        <translation>パラメータ &quot;%1&quot; と指標 &quot;%2&quot; の両方を持つ実行がありません。</translation>
    </message>
    <message>
        <source>No series is called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; という系列はありません。</translation>
    </message>
    <message>
        <source>%1, as a multiple of %2</source>
        <translation>%1 (%2 に対する倍率)</translation>
    </message>
    <message>
        <source>Fitted to %1, not measured:
%2</source>
        <translation>%1 へのフィットで、実測ではありません:
%2</translation>
    </message>
    <message>
        <source>Shows %1 of %2 set-ups.</source>
        <translation>%2 件中 %1 件の構成を表示しています。</translation>
    </message>
    <message>
        <source>transactions in a cell</source>
        <translation>トランザクション/セル</translation>
    </message>
    <message>
        <source>%1
from %2 to under %3 tps: %4 of %5 (%6)</source>
        <translation>%1
%2 以上 %3 tps 未満: %5 件中 %4 件 (%6)</translation>
    </message>
    <message>
        <source>No whole second in this range.</source>
        <translation>この範囲には完全な 1 秒がありません。</translation>
    </message>
    <message>
        <source>No run has per-second figures. pgbench gives them with -P 1 or -l.</source>
        <translation>秒ごとの数値を持つ実行がありません。pgbench は -P 1 または -l で出力します。</translation>
    </message>
    <message>
        <source>Per-second tps, %1 to %2 s</source>
        <translation>秒ごとの tps、%1～%2 秒</translation>
    </message>
    <message>
        <source>%1
%2 ms</source>
        <translation>%1
%2 ms</translation>
    </message>
    <message>
        <source>%1
%2 ms predicted from the smaller counts, against %3 ms</source>
        <translation>%1
より少ないパーティション数からの予測は %2 ms、実測は %3 ms</translation>
    </message>
    <message>
        <source>fitted within %1; prediction off by %2</source>
        <translation>フィット誤差 %1 以内、予測のずれ %2</translation>
    </message>
    <message>
        <source>fitted within %1</source>
        <translation>フィット誤差 %1 以内</translation>
    </message>
    <message>
        <source>model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外した点</translation>
    </message>
    <message>
        <source>Latency from the partitions touched</source>
        <translation>アクセスするパーティションによるレイテンシ</translation>
    </message>
    <message>
        <source>No series has statement latencies at three or more partition counts.</source>
        <translation>3 種類以上のパーティション数で文のレイテンシを持つ系列がありません。</translation>
    </message>
    <message>
        <source>Dashed lines are the model. To test it, the largest count is also predicted from the others.</source>
        <translation>破線はモデルです。検証のため、最大のパーティション数での値を残りからも予測しています。</translation>
    </message>
    <message>
        <source>Runs that name no server version are modelled as on PostgreSQL 11.</source>
        <translation>サーババージョンが不明な実行は PostgreSQL 11 としてモデル化します。</translation>
    </message>
    <message>
        <source>latency (ms)</source>
        <translation>レイテンシ (ms)</translation>
    </message>
    <message>
        <source>No run has a partition count.</source>
        <translation>パーティション数を持つ実行がありません。</translation>
    </message>
    <message>
        <source>%1 by partitions</source>
        <translation>パーティション数別の %1</translation>
    </message>
    <message>
        <source>%1 by clients</source>
        <translation>クライアント数別の %1</translation>
    </message>
    <message>
        <source>No run has a client count.</source>
        <translation>クライアント数を持つ実行がありません。</translation>
    </message>
    <message>
        <source>percentile (%)</source>
        <translation>パーセンタイル (%)</translation>
    </message>
    <message>
        <source>No run has a per-transaction log. pgbench writes one with -l.</source>
        <translation>トランザクションごとのログを持つ実行がありません。pgbench は -l で出力します。</translation>
    </message>
    <message>
        <source>Latency percentiles, %1 to %2 s</source>
        <translation>レイテンシのパーセンタイル、%1～%2 秒</translation>
    </message>
    <message>
        <source>%1
ratio %2: %3</source>
        <translation>%1
比 %2: %3</translation>
    </message>
    <message>
        <source>There is no ratio, because some values are not above 0.</source>
        <translation>0 以下の値があるため、比はありません。</translation>
    </message>
    <message>
        <source>Bars are 95% intervals.</source>
        <translation>バーは 95% 区間です。</translation>
    </message>
    <message>
        <source>Single runs have no intervals.</source>
        <translation>1 回だけの実行には区間がありません。</translation>
    </message>
    <message>
        <source>No comparison: %1.</source>
        <translation>比較できません: %1。</translation>
    </message>
    <message>
        <source>The first %1 of %2 comparisons are shown.</source>
        <translation>%2 件の比較のうち最初の %1 件を表示しています。</translation>
    </message>
    <message>
        <source>unprepared</source>
        <translation>プリペアなし</translation>
    </message>
    <message>
        <source>custom plan</source>
        <translation>カスタムプラン</translation>
    </message>
    <message>
        <source>%1
%2 locks predicted, %3 measured</source>
        <translation>%1
ロック数の予測 %2、実測 %3</translation>
    </message>
    <message>
        <source>Locks by server version</source>
        <translation>サーババージョン別のロック</translation>
    </message>
    <message>
        <source>%1, %2, indexes: %3</source>
        <translation>%1、%2、インデックス数: %3</translation>
    </message>
    <message>
        <source>partitions</source>
        <translation>パーティション数</translation>
    </message>
    <message>
        <source>relation locks</source>
        <translation>リレーションロック数</translation>
    </message>
    <message>
        <source>Model output, checked against pg_locks. Locks past the fast path go to the shared table.</source>
        <translation>pg_locks と照合済みのモデル出力です。ファストパスに収まらないロックは共有テーブルに入ります。</translation>
    </message>
    <message>
        <source>relation locks in one transaction</source>
        <translation>1 トランザクションのリレーションロック数</translation>
    </message>
    <message>
        <source>Locks, measured and predicted</source>
        <translation>ロックの実測と予測</translation>
    </message>
    <message>
        <source>lock model</source>
        <translation>ロックモデル</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>share of rows (%)</source>
        <translation>行の割合 (%)</translation>
    </message>
    <message>
        <source>Partition %1: %2 of the rows</source>
        <translation>パーティション %1: 行の %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>%1 で測定しました。</translation>
    </message>
    <message>
        <source>Measurements imported from %1.</source>
        <translation>%1 からインポートした測定値です。</translation>
    </message>
    <message>
        <source>Published figures: %1.</source>
        <translation>公表値: %1。</translation>
    </message>
    <message>
        <source>Modelled, not measured: %1.</source>
        <translation>モデルによる値で、実測ではありません: %1。</translation>
    </message>
    <message>
        <source>published</source>
        <translation>公表値</translation>
    </message>
    <message>
        <source>%1 (published)</source>
        <translation>%1 (公表値)</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>モデル値</translation>
    </message>
    <message>
        <source>%1 (modelled)</source>
        <translation>%1 (モデル値)</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>clients</source>
        <translation>クライアント数</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>tablespaces</source>
        <translation>テーブル空間数</translation>
    </message>
    <message>
        <source>rate (tps)</source>
        <translation>レート (tps)</translation>
    </message>
    <message>
        <source>throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>latency: p99, and p50 lighter</source>
        <translation>レイテンシ: p99、淡色は p50</translation>
    </message>
    <message>
        <source>average latency</source>
        <translation>平均レイテンシ</translation>
    </message>
    <message>
        <source>latency heat map: %1</source>
        <translation>レイテンシのヒートマップ: %1</translation>
    </message>
    <message>
        <source>latency heat map</source>
        <translation>レイテンシのヒートマップ</translation>
    </message>
    <message>
        <source>waits: %1</source>
        <translation>待機: %1</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>backends</source>
        <translation>バックエンド数</translation>
    </message>
    <message>
        <source>other waits</source>
        <translation>その他の待機</translation>
    </message>
    <message>
        <source>warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>time since the start of the run (s)</source>
        <translation>実行開始からの時間 (秒)</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1、実行 %2</translation>
    </message>
    <message>
        <source>No run has a timeline. pgbench gives one with -P 1 or -l.</source>
        <translation>タイムラインを持つ実行がありません。pgbench は -P 1 または -l で出力します。</translation>
    </message>
    <message>
        <source>disk busy</source>
        <translation>ディスク使用率</translation>
    </message>
    <message>
        <source>%1
%2 of %3 backends (%4)</source>
        <translation>%1
%3 バックエンド中 %2 (%4)</translation>
    </message>
    <message>
        <source>share of backends (%)</source>
        <translation>バックエンドの割合 (%)</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>頭打ち点</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>No run has sampled wait events. benchscope run records them.</source>
        <translation>待機イベントをサンプリングした実行がありません。benchscope run で記録できます。</translation>
    </message>
    <message>
        <source>The first %1 of %2 series are shown.</source>
        <translation>%2 系列のうち最初の %1 系列を表示しています。</translation>
    </message>
    <message>
        <source>pages in a request</source>
        <translation>要求あたりのページ数</translation>
    </message>
    <message>
        <source>share of pages (%)</source>
        <translation>ページの割合 (%)</translation>
    </message>
    <message>
        <source>The checkpointer makes no flush requests.</source>
        <translation>チェックポインタはフラッシュ要求を行いません。</translation>
    </message>
    <message>
        <source>Requests of size %1: %2, with %3 of the pages</source>
        <translation>サイズ %1 の要求: %2 件、ページの %3</translation>
    </message>
    <message>
        <source>Flush requests</source>
        <translation>フラッシュ要求</translation>
    </message>
    <message>
        <source>gain in mean tps (%)</source>
        <translation>平均 tps の向上 (%)</translation>
    </message>
    <message>
        <source>all on one disk</source>
        <translation>すべて 1 台のディスク</translation>
    </message>
    <message>
        <source>a disk each</source>
        <translation>それぞれ専用ディスク</translation>
    </message>
    <message>
        <source>Predicted: %1 tps with a shared context, %2 tps with separate ones</source>
        <translation>予測: 共有コンテキストで %1 tps、個別コンテキストで %2 tps</translation>
    </message>
    <message>
        <source>What a flush context for each tablespace gains</source>
        <translation>テーブル空間ごとのフラッシュコンテキストの効果</translation>
    </message>
    <message>
        <source>latency stddev</source>
        <translation>レイテンシの標準偏差</translation>
    </message>
    <message>
        <source>p%1 latency</source>
        <translation>p%1 レイテンシ</translation>
    </message>
    <message>
        <source>throughput (tps)</source>
        <translation>スループット (tps)</translation>
    </message>
    <message>
        <source>%1 latency (ms)</source>
        <translation>%1 レイテンシ (ms)</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断されました</translation>
    </message>
    <message>
        <source>the value of &quot;%1&quot; is not what a run holds there</source>
        <translation>&quot;%1&quot; の値は、実行のその項目に入る値ではありません</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>アーカイブの入れ子が上限の %1 段を超えています</translation>
    </message>
    <message>
        <source>it is an office document; save the table as CSV, or copy and paste its cells</source>
        <translation>オフィス文書です。表を CSV で保存するか、セルをコピーして貼り付けてください</translation>
    </message>
    <message>
        <source>the log changed while it was read</source>
        <translation>読み込み中にログが変更されました</translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 files</source>
        <translation>入力のファイル数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>The log %1 holds %2 transactions and the summary says %3. A thread&apos;s file may be missing or cut short; the timeline and the percentiles cover the log alone.</source>
        <translation>ログ %1 のトランザクションは %2 件ですが、サマリでは %3 件です。スレッドのファイルが欠けているか、途中で切れている可能性があります。タイムラインとパーセンタイルはログの分だけを対象とします。</translation>
    </message>
    <message>
        <source>The log %1 (%2 transactions in %3 s) disagrees with the summary beside it (%4 transactions), so they were kept as two runs.</source>
        <translation>ログ %1 (%3 秒間に %2 トランザクション) が同じ場所のサマリ (%4 トランザクション) と一致しないため、2 つの実行として扱いました。</translation>
    </message>
    <message>
        <source>sampling_rate must be a number above 0 and at most 1, such as 0.01</source>
        <translation>sampling_rate は 0.01 のような 0 より大きく 1 以下の数値でなければなりません</translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation>入力が空です</translation>
    </message>
    <message>
        <source>%1 (none of the %2 files holds a run)</source>
        <translation>%1 (%2 個のファイルのどれにも実行がありません)</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>%1 is empty: that thread&apos;s transactions are missing.</source>
        <translation>%1 が空のため、そのスレッドのトランザクションが欠けています。</translation>
    </message>
    <message>
        <source>pgbench&apos;s messages have no summary with them: %1</source>
        <translation>pgbench のメッセージにサマリが付いていません: %1</translation>
    </message>
    <message>
        <source>%1=%2 was given, but the input says %3, which was kept.</source>
        <translation>%1=%2 が指定されましたが、入力にある %3 を採用しました。</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>そのようなファイルやフォルダはありません</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>フォルダを読み込めません</translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation>フォルダが空です</translation>
    </message>
    <message>
        <source>the JSON is damaged (%1)</source>
        <translation>JSON が破損しています (%1)</translation>
    </message>
    <message>
        <source>the JSON holds no runs</source>
        <translation>JSON に実行がありません</translation>
    </message>
    <message>
        <source>it is empty or no object</source>
        <translation>空であるか、オブジェクトではありません</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>実行 %1: %2</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MB</source>
        <translation>上限の %1 MB を超える長さの行があります</translation>
    </message>
    <message>
        <source>a timestamp makes the run span more than the limit of %1 days; correct or remove its line</source>
        <translation>あるタイムスタンプのために実行の期間が上限の %1 日を超えます。その行を修正または削除してください</translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 runs</source>
        <translation>入力の実行数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the text is larger than the limit of %1 MB</source>
        <translation>テキストが上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>The log&apos;s seventh column could be lag or retries; by its size it was read as lag. Import pgbench&apos;s summary with it to be sure.</source>
        <translation>ログの 7 列目は遅延とリトライ回数のどちらの可能性もありますが、値の大きさから遅延として読みました。確実にするには pgbench のサマリも一緒にインポートしてください。</translation>
    </message>
    <message>
        <source>The log&apos;s seventh column could be lag or retries; by its size it was read as retries. Import pgbench&apos;s summary with it to be sure.</source>
        <translation>ログの 7 列目は遅延とリトライ回数のどちらの可能性もありますが、値の大きさからリトライ回数として読みました。確実にするには pgbench のサマリも一緒にインポートしてください。</translation>
    </message>
    <message>
        <source>The log is a sample of %1 of the transactions; its counts were scaled up.</source>
        <translation>ログはトランザクションの %1 のサンプルです。件数は全体に換算しました。</translation>
    </message>
    <message>
        <source>The log seems to be a sample of the transactions, so the rates taken from it are too low. Give the rate to scale them up: --set sampling_rate=%1</source>
        <translation>ログはトランザクションのサンプルのようで、そこから求めたレートは低すぎます。換算するにはサンプリング率を指定してください: --set sampling_rate=%1</translation>
    </message>
    <message>
        <source>In %1, nothing finishes for %2 s before line %3, yet no transaction took that long. Look for a wrong timestamp or a second run; those seconds count as 0 tps.</source>
        <translation>%1 では %3 行目の前の %2 秒間に何も完了していませんが、それほど長いトランザクションはありません。誤ったタイムスタンプや別の実行の混入がないか確認してください。この間は 0 tps として数えます。</translation>
    </message>
    <message>
        <source>the archive is damaged (%1)</source>
        <translation>アーカイブが破損しています (%1)</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>途中で終わっています</translation>
    </message>
    <message>
        <source>it expands to more than the limit of %1 times its size; unpack it first if it is really benchmark output</source>
        <translation>展開後のサイズが上限の %1 倍を超えます。本当にベンチマークの出力であれば、先に展開してください</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>Line %1 has fewer cells than the table&apos;s header; the last ones were taken to be empty.</source>
        <translation>%1 行目のセルが表のヘッダより少ないため、末尾のセルは空とみなしました。</translation>
    </message>
    <message>
        <source>The command asks for debug output, which slows pgbench down.</source>
        <translation>コマンドでデバッグ出力が指定されており、pgbench が遅くなります。</translation>
    </message>
    <message>
        <source>Up to PostgreSQL 16, the command&apos;s -d asks for debug output, which slows pgbench down. Give the database as the last argument.</source>
        <translation>PostgreSQL 16 までは、コマンドの -d はデバッグ出力の指定となり、pgbench が遅くなります。データベースは最後の引数で指定してください。</translation>
    </message>
    <message>
        <source>The two tps figures lie far apart, as with -C, so the one that includes connection time was taken.</source>
        <translation>-C 指定時のように 2 つの tps 値が大きく離れているため、接続時間を含む方を採用しました。</translation>
    </message>
    <message>
        <source>Connecting took much of the run. The tps figure without it was taken; if -C was given, the right one is %1.</source>
        <translation>実行時間の多くが接続に使われました。接続時間を除いた tps 値を採用しましたが、-C を指定していた場合、正しい値は %1 です。</translation>
    </message>
    <message>
        <source>Only %1 of %2 transactions ran: clients were aborted.</source>
        <translation>%2 件中 %1 件のトランザクションしか実行されませんでした。クライアントが中断されています。</translation>
    </message>
    <message>
        <source>pgbench wrote debug output, which slows it down. Up to PostgreSQL 16, -d asks for that and names no database.</source>
        <translation>pgbench がデバッグ出力を行っており、そのために遅くなります。PostgreSQL 16 までは、-d はデータベースではなくデバッグ出力の指定です。</translation>
    </message>
    <message>
        <source>The summary ends before its tps line.</source>
        <translation>サマリが tps の行の前で終わっています。</translation>
    </message>
    <message>
        <source>it holds no run, only an error: %1</source>
        <translation>実行は含まれず、エラーだけがあります: %1</translation>
    </message>
    <message>
        <source>it holds only the output of pgbench -i, which initialises the tables, and no run</source>
        <translation>テーブルを初期化する pgbench -i の出力だけで、実行は含まれていません</translation>
    </message>
    <message>
        <source>it holds no pgbench results and no table of results</source>
        <translation>pgbench の結果も結果の表も含まれていません</translation>
    </message>
    <message>
        <source>%1 ends in the middle of line %2; what is cut off was left out.</source>
        <translation>%1 は %2 行目の途中で終わっています。切れた部分は除外しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 could have a decimal or a thousands separator; it was read as %3. Write it without a thousands separator to be sure.</source>
        <translation>%2 行目の &quot;%1&quot; の区切りは小数点と桁区切りのどちらの可能性もありますが、%3 として読みました。確実にするには桁区切りなしで書いてください。</translation>
    </message>
    <message>
        <source>no such published figures; there are %1</source>
        <translation>そのような公表値はありません。あるのは %1 です</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1 (厳密)</translation>
    </message>
    <message>
        <source>%1 (fitted)</source>
        <translation>%1 (フィット)</translation>
    </message>
    <message>
        <source>%1 (predicted)</source>
        <translation>%1 (予測)</translation>
    </message>
    <message>
        <source>Calibrating the writeback model</source>
        <translation>ライトバックモデルを較正中</translation>
    </message>
    <message>
        <source>there is nothing to calibrate on: no run has a per-second rate, which comes from a log, from progress lines or from a summary line</source>
        <translation>較正に使うデータがありません。ログ、進捗行、サマリ行から得られる秒ごとのレートを持つ実行がありません</translation>
    </message>
    <message>
        <source>the table has no column %1 or %2</source>
        <translation>表に列 %1 も %2 もありません</translation>
    </message>
    <message>
        <source>the header has %1 columns, but this row has %2</source>
        <translation>ヘッダは %1 列ですが、この行は %2 列です</translation>
    </message>
    <message>
        <source>the %1 must be a whole number from 0 to 4294967295, not &quot;%2&quot;</source>
        <translation>%1 は &quot;%2&quot; ではなく 0～4294967295 の整数でなければなりません</translation>
    </message>
    <message>
        <source>the fork must be from 0 to %1, not %2</source>
        <translation>フォークは %2 ではなく 0～%1 でなければなりません</translation>
    </message>
    <message>
        <source>isdirty must be t or f, not &quot;%1&quot;</source>
        <translation>isdirty は &quot;%1&quot; ではなく t か f でなければなりません</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>読み込めません (%1)</translation>
    </message>
    <message>
        <source>a list of dirty pages may have at most 1 GiB</source>
        <translation>ダーティページのリストは 1 GiB までです</translation>
    </message>
    <message>
        <source>no header names the columns tablespace, database, relfilenode, fork and block</source>
        <translation>列 tablespace、database、relfilenode、fork、block を示すヘッダがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of at most 64 bits</source>
        <translation>&quot;%1&quot; は 64 ビット以内の整数ではありません</translation>
    </message>
    <message>
        <source>in the bound %1, every column after MIN or MAX must repeat it</source>
        <translation>境界 %1 では、MIN や MAX より後の列もすべて同じ値にする必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range; write it as LOWER..UPPER</source>
        <translation>&quot;%1&quot; は範囲ではありません。LOWER..UPPER の形式で書いてください</translation>
    </message>
    <message>
        <source>the ends of the range %1 differ in their number of columns</source>
        <translation>範囲 %1 の両端で列数が異なります</translation>
    </message>
    <message>
        <source>the range %1 is empty: its lower end must be below its upper end</source>
        <translation>範囲 %1 は空です。下端は上端より小さくなければなりません</translation>
    </message>
    <message>
        <source>the number of partitions must be from 0 to %1, not %2</source>
        <translation>パーティション数は %2 ではなく 0～%1 でなければなりません</translation>
    </message>
    <message>
        <source>the number of indexes must be from 0 to %1, not %2</source>
        <translation>インデックス数は %2 ではなく 0～%1 でなければなりません</translation>
    </message>
    <message>
        <source>max_locks_per_transaction must be at least %1, not %2</source>
        <translation>max_locks_per_transaction は %2 ではなく %1 以上でなければなりません</translation>
    </message>
    <message>
        <source>the bounds &quot;%1&quot; and &quot;%2&quot; overlap</source>
        <translation>境界 &quot;%1&quot; と &quot;%2&quot; が重なっています</translation>
    </message>
    <message>
        <source>the ranges %1 and %2 differ in their number of columns</source>
        <translation>範囲 %1 と %2 で列数が異なります</translation>
    </message>
    <message>
        <source>each modulus must divide the next larger, but %1 does not divide %2</source>
        <translation>各法は次に大きい法の約数でなければなりませんが、%1 は %2 の約数ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hash bound; write REMAINDER%MODULUS, with the remainder below the modulus</source>
        <translation>&quot;%1&quot; はハッシュ境界ではありません。剰余を法より小さくして REMAINDER%MODULUS の形式で書いてください</translation>
    </message>
    <message>
        <source>the modulus must be a whole number from 1 to %1, not &quot;%2&quot;</source>
        <translation>法は &quot;%2&quot; ではなく 1～%1 の整数でなければなりません</translation>
    </message>
    <message>
        <source>a table can have only one default partition</source>
        <translation>デフォルトパーティションはテーブルに 1 つしか作れません</translation>
    </message>
    <message>
        <source>unknown strategy &quot;%1&quot;; use range, list or hash, or two as in range/hash</source>
        <translation>方式 &quot;%1&quot; は不明です。range、list、hash のいずれか、または range/hash のように 2 つを指定してください</translation>
    </message>
    <message>
        <source>a hash-partitioned table cannot have a default partition</source>
        <translation>ハッシュパーティションテーブルはデフォルトパーティションを持てません</translation>
    </message>
    <message>
        <source>an INSERT is routed, not pruned; choose select or update</source>
        <translation>INSERT では除去ではなく振り分けが行われます。select か update を選んでください</translation>
    </message>
    <message>
        <source>PostgreSQL 10 has neither hash nor default partitions</source>
        <translation>PostgreSQL 10 にはハッシュパーティションもデフォルトパーティションもありません</translation>
    </message>
    <message>
        <source>the model covers one or two levels of partitions</source>
        <translation>モデルの対象は 1 階層または 2 階層のパーティションです</translation>
    </message>
    <message>
        <source>the strategy %1 needs one set of bounds for each level, with &quot;/&quot; between two</source>
        <translation>方式 %1 には階層ごとに 1 組の境界が必要で、間は &quot;/&quot; で区切ります</translation>
    </message>
    <message>
        <source>the model takes at most %1 partitions, not %2</source>
        <translation>モデルで扱えるパーティションは %1 個までで、%2 個は扱えません</translation>
    </message>
    <message>
        <source>a partition key has at most %1 columns</source>
        <translation>パーティションキーは %1 列までです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the partition key, whose number of columns is %2</source>
        <translation>&quot;%1&quot; は、列数が %2 のパーティションキーに合いません</translation>
    </message>
    <message>
        <source>The fullest partition has %1 times the mean.</source>
        <translation>最も行の多いパーティションは平均の %1 倍です。</translation>
    </message>
    <message>
        <source>Empty partitions: %1 of %2.</source>
        <translation>空のパーティション: %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>No partition takes %1 of the rows.</source>
        <translation>行の %1 はどのパーティションにも入りません。</translation>
    </message>
    <message>
        <source>the keys must lie between two numbers, as in 0..1000, not %1</source>
        <translation>キーは %1 ではなく、0..1000 のように 2 つの数値の間で指定してください</translation>
    </message>
    <message>
        <source>the skew must be from 0 to %1, not %2</source>
        <translation>偏りは %2 ではなく 0～%1 でなければなりません</translation>
    </message>
    <message>
        <source>%1, fitted</source>
        <translation>%1、フィット</translation>
    </message>
    <message>
        <source>%1, predicted</source>
        <translation>%1、予測</translation>
    </message>
    <message>
        <source>Benchscope&apos;s writeback model</source>
        <translation>Benchscope のライトバックモデル</translation>
    </message>
    <message>
        <source>1 tablespace</source>
        <translation>テーブル空間 1 個</translation>
    </message>
    <message>
        <source>%1 tablespaces</source>
        <translation>テーブル空間 %1 個</translation>
    </message>
    <message>
        <source>%1 disks</source>
        <translation>ディスク %1 台</translation>
    </message>
    <message>
        <source>shared context</source>
        <translation>共有コンテキスト</translation>
    </message>
    <message>
        <source>separate contexts</source>
        <translation>個別コンテキスト</translation>
    </message>
    <message>
        <source>Checkpoint interval (s)</source>
        <translation>チェックポイント間隔 (秒)</translation>
    </message>
    <message>
        <source>Pages that the load updates</source>
        <translation>負荷が更新するページ数</translation>
    </message>
    <message>
        <source>Transfer of a page (ms)</source>
        <translation>1 ページの転送 (ms)</translation>
    </message>
    <message>
        <source>Rate with idle disks (tps)</source>
        <translation>ディスク無負荷時のレート (tps)</translation>
    </message>
    <message>
        <source>Noise between seconds</source>
        <translation>秒ごとのノイズ</translation>
    </message>
    <message>
        <source>Seek within a file (ms)</source>
        <translation>ファイル内シーク (ms)</translation>
    </message>
    <message>
        <source>Seek to another file (ms)</source>
        <translation>ファイル間シーク (ms)</translation>
    </message>
    <message>
        <source>Sync phase on one disk (s)</source>
        <translation>ディスク 1 台の同期フェーズ (秒)</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 は %4 ではなく %2～%3 でなければなりません</translation>
    </message>
    <message>
        <source>The calibration misses the means, standard deviations and quartiles by %1 (root mean square), and by %2 at worst.</source>
        <translation>較正結果と平均、標準偏差、四分位数とのずれは %1 (二乗平均平方根)、最大で %2 です。</translation>
    </message>
    <message>
        <source>It has %1 tps with idle disks, writes for %2 of each %3 s, a noise of %4, and seeks of %5 ms within a file and %6 ms to another. They are bookkeeping, not properties of a real disk.</source>
        <translation>ディスク無負荷時に %1 tps、書き込みは %3 秒ごとにその %2、ノイズは %4、シークはファイル内 %5 ms、ファイル間 %6 ms です。これらは計算上の値で、実際のディスクの特性ではありません。</translation>
    </message>
    <message>
        <source>The stall shares were not fitted. They are off by a factor of %1 without a sync phase and of %2 with one, so it is kept.</source>
        <translation>ストールの割合はフィットしていません。ずれは同期フェーズなしで %1 倍、ありで %2 倍のため、同期フェーズを残します。</translation>
    </message>
    <message>
        <source>The stall shares were not fitted. They are off by a factor of %1 without a sync phase and of %2 with one, so it is left out.</source>
        <translation>ストールの割合はフィットしていません。ずれは同期フェーズなしで %1 倍、ありで %2 倍のため、同期フェーズを省きます。</translation>
    </message>
    <message>
        <source>One case cannot tell the two seeks apart; add runs with another number of tablespaces.</source>
        <translation>1 つのケースでは 2 種類のシークを区別できません。テーブル空間数が異なる実行を追加してください。</translation>
    </message>
    <message>
        <source>%1, published: %2</source>
        <translation>%1、公表値: %2</translation>
    </message>
    <message>
        <source>%1, measured: %2</source>
        <translation>%1、実測: %2</translation>
    </message>
    <message>
        <source>%1, fitted: %2</source>
        <translation>%1、フィット: %2</translation>
    </message>
    <message>
        <source>Predicted: with %1 tablespaces on one disk, separate contexts gain %2 (from %3 to %4).</source>
        <translation>予測: %1 個のテーブル空間を 1 台のディスクに置くと、個別コンテキストによる向上は %2 (%3～%4) です。</translation>
    </message>
    <message>
        <source>Predicted: with %1 tablespaces on a disk each, separate contexts gain %2 (from %3 to %4).</source>
        <translation>予測: %1 個のテーブル空間をそれぞれ専用ディスクに置くと、個別コンテキストによる向上は %2 (%3～%4) です。</translation>
    </message>
    <message>
        <source>The range covers %1 fits, with other data sizes and transfer times, which miss the measurements by %2 to %3. It is not a confidence interval.</source>
        <translation>この範囲は、データサイズと転送時間を変えた %1 通りのフィットによるもので、測定値とのずれは %2～%3 です。信頼区間ではありません。</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 対 %3)</translation>
    </message>
    <message>
        <source>Measured on PostgreSQL %1.</source>
        <translation>PostgreSQL %1 で測定しました。</translation>
    </message>
    <message>
        <source>Repeats these runs with psql and pgbench, on the server that PGHOST, PGPORT and PGUSER name.</source>
        <translation>PGHOST、PGPORT、PGUSER で指定したサーバ上で、psql と pgbench を使ってこれらの実行を再現します。</translation>
    </message>
    <message>
        <source>For runs with tablespaces, be the server&apos;s user and set TABLESPACE_DIR to a folder.</source>
        <translation>テーブル空間を使う実行では、サーバのユーザになり、TABLESPACE_DIR にフォルダを設定してください。</translation>
    </message>
    <message>
        <source>pgbench&apos;s figures include the warm-up, which Benchscope leaves out.</source>
        <translation>pgbench の数値には、Benchscope が除外するウォームアップが含まれます。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Run %1 has no result: %2</source>
        <translation>実行 %1 には結果がありません: %2</translation>
    </message>
    <message>
        <source>Note on run %1: %2</source>
        <translation>実行 %1 のメモ: %2</translation>
    </message>
    <message>
        <source># run %1</source>
        <translation># 実行 %1</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>残り %1:%2</translation>
    </message>
    <message>
        <source>the study cannot be opened (%1)</source>
        <translation>スタディを開けません (%1)</translation>
    </message>
    <message>
        <source>the study cannot be used (%1)</source>
        <translation>スタディを使用できません (%1)</translation>
    </message>
    <message>
        <source>this is another program&apos;s SQLite file, not a study</source>
        <translation>スタディではなく、他のプログラムの SQLite ファイルです</translation>
    </message>
    <message>
        <source>the study has format %1, and this Benchscope reads format %2; use a newer one</source>
        <translation>スタディの形式は %1 ですが、この Benchscope が読めるのは形式 %2 です。新しいバージョンを使ってください</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>そのようなファイルはありません</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>書き込めません (%1)</translation>
    </message>
    <message>
        <source>all checked runs</source>
        <translation>チェックしたすべての実行</translation>
    </message>
    <message>
        <source>imported runs</source>
        <translation>インポートした実行</translation>
    </message>
    <message>
        <source>Check runs that differ in a parameter, such as the variant, to compare them.</source>
        <translation>比較するには、バリアントなどのパラメータが異なる実行をチェックしてください。</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>異なる設定</translation>
    </message>
    <message>
        <source>A verdict of &quot;same&quot; needs the whole interval this close to the baseline.</source>
        <translation>「同等」と判定するには、区間全体が基準からこの範囲内にある必要があります。</translation>
    </message>
    <message>
        <source>Experiment:</source>
        <translation>実験:</translation>
    </message>
    <message>
        <source>Compare:</source>
        <translation>比較:</translation>
    </message>
    <message>
        <source>Baseline:</source>
        <translation>基準:</translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation>指標:</translation>
    </message>
    <message>
        <source>Settings that differ (%1)</source>
        <translation>異なる設定 (%1)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>Runs added: %1. Already in the study: %2.</source>
        <translation>追加した実行: %1。スタディに保存済み: %2。</translation>
    </message>
    <message>
        <source>import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>These charts as PNG</source>
        <translation>これらのグラフ (PNG)</translation>
    </message>
    <message>
        <source>These charts as SVG</source>
        <translation>これらのグラフ (SVG)</translation>
    </message>
    <message>
        <source>These charts as PDF</source>
        <translation>これらのグラフ (PDF)</translation>
    </message>
    <message>
        <source>These charts&apos; points as CSV</source>
        <translation>これらのグラフの点 (CSV)</translation>
    </message>
    <message>
        <source>Report as HTML</source>
        <translation>レポート (HTML)</translation>
    </message>
    <message>
        <source>Report as PDF</source>
        <translation>レポート (PDF)</translation>
    </message>
    <message>
        <source>Text for a mail</source>
        <translation>メール用テキスト</translation>
    </message>
    <message>
        <source>Runs as Markdown</source>
        <translation>実行 (Markdown)</translation>
    </message>
    <message>
        <source>Runs as CSV</source>
        <translation>実行 (CSV)</translation>
    </message>
    <message>
        <source>Runs as JSON</source>
        <translation>実行 (JSON)</translation>
    </message>
    <message>
        <source>Shell script that repeats the runs</source>
        <translation>実行を再現するシェルスクリプト</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>対象(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>ファイル(&amp;F):</translation>
    </message>
    <message>
        <source>W&amp;idth in pixels:</source>
        <translation>幅 (ピクセル)(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Height in pixels:</source>
        <translation>高さ (ピクセル)(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 を置き換えますか?</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>the extension must be one of: %1</source>
        <translation>拡張子は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>the whole report is written as .html or .pdf</source>
        <translation>レポート全体は .html または .pdf で書き出します</translation>
    </message>
    <message>
        <source>Benchmark report</source>
        <translation>ベンチマークレポート</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>a picture must be at least %1x%2, its scale at least 0.25, and no side over %3 pixels</source>
        <translation>画像は %1x%2 以上、倍率は 0.25 以上、各辺は %3 ピクセル以下でなければなりません</translation>
    </message>
    <message>
        <source>Points at or under 0, which a log axis cannot show: %1.</source>
        <translation>対数軸に表示できない 0 以下の点: %1。</translation>
    </message>
    <message>
        <source>1 to %1 %2</source>
        <translation>1～%1 %2</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>実験 (*.toml)</translation>
    </message>
    <message>
        <source>Text of the experiment</source>
        <translation>実験のテキスト</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>実験を開く</translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation>実験を保存</translation>
    </message>
    <message>
        <source>tps of the current run</source>
        <translation>現在の実行の tps</translation>
    </message>
    <message>
        <source>Runs that have ended</source>
        <translation>終了した実行</translation>
    </message>
    <message>
        <source>time, warm-up included (s)</source>
        <translation>ウォームアップを含む時間 (秒)</translation>
    </message>
    <message>
        <source>transactions per second</source>
        <translation>毎秒のトランザクション数</translation>
    </message>
    <message>
        <source>The tps of each second appears here while pgbench runs.</source>
        <translation>pgbench の実行中、秒ごとの tps がここに表示されます。</translation>
    </message>
    <message>
        <source>benchscope run --dry-run prints the rest.</source>
        <translation>残りは benchscope run --dry-run で表示できます。</translation>
    </message>
    <message>
        <source>Only runs that the study &amp;lacks</source>
        <translation>スタディにない実行のみ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Run Benchmarks</source>
        <translation>ベンチマークの実行</translation>
    </message>
    <message>
        <source>Commands that will be run</source>
        <translation>実行されるコマンド</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>%1: %2 tps</source>
        <translation>%1: %2 tps</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始中…</translation>
    </message>
    <message>
        <source>Done. Runs stored: %1, of which failed: %2.</source>
        <translation>完了しました。保存した実行: %1、うち失敗: %2。</translation>
    </message>
    <message>
        <source>Cancelled. Runs stored: %1.</source>
        <translation>キャンセルしました。保存した実行: %1。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Error: %1.</source>
        <translation>エラー: %1。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバ</translation>
    </message>
    <message>
        <source>E&amp;xisting server</source>
        <translation>既存のサーバ(&amp;X)</translation>
    </message>
    <message>
        <source>T&amp;hrow-away cluster</source>
        <translation>使い捨てクラスタ(&amp;H)</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Add a &amp;Build…</source>
        <translation>ビルドを追加(&amp;B)…</translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation>接続文字列</translation>
    </message>
    <message>
        <source>&amp;Test the Connection</source>
        <translation>接続をテスト(&amp;T)</translation>
    </message>
    <message>
        <source>Choose the Folder of a PostgreSQL Build</source>
        <translation>PostgreSQL のビルドのフォルダを選択</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>失敗: %1。</translation>
    </message>
    <message>
        <source>Scale of the x axis</source>
        <translation>x 軸の目盛</translation>
    </message>
    <message>
        <source>Scale of the y axis</source>
        <translation>y 軸の目盛</translation>
    </message>
    <message>
        <source>x axis:</source>
        <translation>x 軸:</translation>
    </message>
    <message>
        <source>y axis:</source>
        <translation>y 軸:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>色:</translation>
    </message>
    <message>
        <source>Divide by:</source>
        <translation>比の基準:</translation>
    </message>
    <message>
        <source>series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>A second at or under this rate is a stall. Enter -1 to derive it from the data.</source>
        <translation>レートがこの値以下の秒をストールとみなします。-1 を入力するとデータから求めます。</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Stall tps:</source>
        <translation>ストール tps:</translation>
    </message>
    <message>
        <source>Not known for this run.</source>
        <translation>この実行では不明です。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>この列で並べ替え</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>About Benchscope</source>
        <translation>Benchscope について</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. Uses Qt %1.</source>
        <translation>GNU General Public License バージョン 3 に基づくフリーソフトウェアです。Qt %1 を使用しています。</translation>
    </message>
    <message>
        <source>The published figures are Fabien Coelho&apos;s (2016) and Sho Kato&apos;s (2018, 2019), from the pgsql-hackers list.</source>
        <translation>公表値は、pgsql-hackers メーリングリストに投稿された Fabien Coelho 氏 (2016 年) と Sho Kato 氏 (2018 年、2019 年) のものです。</translation>
    </message>
    <message>
        <source>The French and Japanese texts are machine-translated.</source>
        <translation>フランス語と日本語のテキストは機械翻訳です。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Unnamed study</source>
        <translation>無題のスタディ</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>スタディ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>スタディを開く</translation>
    </message>
    <message>
        <source>Save the study as</source>
        <translation>スタディに名前を付けて保存</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>ファイルをインポート</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>フォルダをインポート</translation>
    </message>
    <message>
        <source>A benchmark is running into this study. Stop it? Its finished runs are kept.</source>
        <translation>このスタディに保存するベンチマークを実行中です。停止しますか? 完了した実行は残ります。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>サンプルを開く(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;About Benchscope</source>
        <translation>Benchscope について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新規スタディ(&amp;N)</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>最近使ったスタディ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>ファイルをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>フォルダをインポート(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Run a benchmark…</source>
        <translation>ベンチマークを実行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy the charts or table</source>
        <translation>グラフまたは表をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as text for a &amp;mail</source>
        <translation>メール用テキストとしてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Filter the runs</source>
        <translation>実行を絞り込む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Reset the &amp;zoom</source>
        <translation>ズームをリセット(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>include</source>
        <translation>除外の解除</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Name (empty to follow the parameters):</source>
        <translation>名前 (空欄ならパラメータに従う):</translation>
    </message>
    <message>
        <source>&amp;Annotate…</source>
        <translation>メモを付ける(&amp;A)…</translation>
    </message>
    <message>
        <source>annotate</source>
        <translation>メモの編集</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>メモ:</translation>
    </message>
    <message>
        <source>&amp;Set a parameter…</source>
        <translation>パラメータを設定(&amp;S)…</translation>
    </message>
    <message>
        <source>set a parameter</source>
        <translation>パラメータの設定</translation>
    </message>
    <message>
        <source>E&amp;xclude or include</source>
        <translation>除外/除外を解除(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Filter: a word, or clients=16</source>
        <translation>絞り込み: 単語、または clients=16</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Exact. %1</source>
        <translation>厳密な結果です。%1</translation>
    </message>
    <message>
        <source>Past %1 the limit is CPU, which the server shares with pgbench: the added backends wait for pgbench or for a core.</source>
        <translation>%1 を超えると、サーバと pgbench が共有する CPU がボトルネックです。増えたバックエンドは pgbench かコアの空きを待っています。</translation>
    </message>
    <message>
        <source>The outer dotted lines mark the margin of %1%.</source>
        <translation>外側の点線は %1% の許容幅を示します。</translation>
    </message>
    <message>
        <source>scanned</source>
        <translation>スキャン対象</translation>
    </message>
    <message>
        <source>generic, built</source>
        <translation>汎用 (作成)</translation>
    </message>
    <message>
        <source>generic, reused</source>
        <translation>汎用 (再利用)</translation>
    </message>
    <message>
        <source>%1 pages in %2 requests, %3 on average</source>
        <translation>%1 ページ、要求 %2 件、平均 %3</translation>
    </message>
    <message>
        <source>%1 changes of file</source>
        <translation>ファイルの切り替え %1 回</translation>
    </message>
    <message>
        <source>Model output, for one checkpoint of generated dirty pages. A faster load dirties more of them.</source>
        <translation>生成したダーティページによるチェックポイント 1 回分のモデル出力です。負荷が速いほどダーティページは増えます。</translation>
    </message>
    <message>
        <source>Model output, for one checkpoint of real dirty pages.</source>
        <translation>実際のダーティページによるチェックポイント 1 回分のモデル出力です。</translation>
    </message>
    <message>
        <source>An aggregate log of one line does not tell its interval; it was taken to be %1 s.</source>
        <translation>1 行だけの集約ログからは間隔が分からないため、%1 秒とみなしました。</translation>
    </message>
    <message>
        <source>The executor keeps %1 of %2 partitions as it starts, after locking every one in the plan (Subplans Removed: %3).</source>
        <translation>エグゼキュータは、プラン内の全パーティションをロックした後、開始時に %2 個中 %1 個を残します (Subplans Removed: %3)。</translation>
    </message>
    <message>
        <source>This plan is not pruned: it scans %1 of %2 partitions.</source>
        <translation>このプランでは除去が行われず、%2 個中 %1 個のパーティションをスキャンします。</translation>
    </message>
    <message>
        <source>The planner keeps %1 of %2 partitions.</source>
        <translation>プランナは %2 個中 %1 個のパーティションを残します。</translation>
    </message>
    <message>
        <source>Share spent writing</source>
        <translation>書き込み時間の割合</translation>
    </message>
    <message>
        <source>a write to the study was cut short, and cannot be undone here; copy the study with its -journal file to a folder that you may write to</source>
        <translation>スタディへの書き込みが途中で中断され、この場所では元に戻せません。スタディを -journal ファイルと一緒に書き込み可能なフォルダへコピーしてください</translation>
    </message>
    <message>
        <source>another program has kept the study locked for a minute</source>
        <translation>他のプログラムがスタディを 1 分間ロックし続けています</translation>
    </message>
    <message>
        <source>the study is read-only</source>
        <translation>スタディは読み取り専用です</translation>
    </message>
    <message>
        <source>the disk is full; the study is as it was</source>
        <translation>ディスクが満杯です。スタディは元のままです</translation>
    </message>
    <message>
        <source>the disk refused to read or write the study; it may be full, or over a quota</source>
        <translation>ディスクがスタディの読み書きを拒否しました。満杯か、クォータ超過の可能性があります</translation>
    </message>
    <message>
        <source>this is not a study, or its start is damaged</source>
        <translation>スタディではないか、先頭が破損しています</translation>
    </message>
    <message>
        <source>run %1 is not as it was stored</source>
        <translation>実行 %1 が保存時の内容と異なります</translation>
    </message>
    <message>
        <source>it names no format</source>
        <translation>形式の記載がありません</translation>
    </message>
    <message>
        <source>a study is a plain file, and this is not one</source>
        <translation>スタディは通常のファイルですが、これは通常のファイルではありません</translation>
    </message>
    <message>
        <source>the folder of the study does not exist</source>
        <translation>スタディのフォルダが存在しません</translation>
    </message>
    <message>
        <source>the study or its folder is read-only</source>
        <translation>スタディまたはそのフォルダが読み取り専用です</translation>
    </message>
    <message>
        <source>Meaning of the column %1</source>
        <translation>列 %1 の意味</translation>
    </message>
    <message>
        <source>keep under its own name</source>
        <translation>元の名前のまま保持</translation>
    </message>
    <message>
        <source>number of the repeat</source>
        <translation>繰り返しの番号</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>実行 %1: %2</translation>
    </message>
    <message>
        <source>&amp;Merge logs that cover the same seconds</source>
        <translation>同じ時間帯のログを結合(&amp;M)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Progress of reading</source>
        <translation>読み込みの進捗</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Parameter:</source>
        <translation>パラメータ(&amp;P):</translation>
    </message>
    <message>
        <source>Value of the parameter</source>
        <translation>パラメータの値</translation>
    </message>
    <message>
        <source>value; empty to remove</source>
        <translation>値 (空欄で削除)</translation>
    </message>
    <message>
        <source>For a benchmark that several hosts or pgbench processes drove together.</source>
        <translation>複数のホストや pgbench プロセスで同時に負荷をかけたベンチマーク用です。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Nothing can be imported: %1</source>
        <translation>インポートできるものがありません: %1</translation>
    </message>
    <message>
        <source>&amp;Set for selected runs</source>
        <translation>選択した実行に設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Set for all runs</source>
        <translation>すべての実行に設定(&amp;S)</translation>
    </message>
    <message>
        <source>published figures</source>
        <translation>公表値</translation>
    </message>
    <message>
        <source>timeline of %1 s</source>
        <translation>%1 秒のタイムライン</translation>
    </message>
    <message>
        <source>per-second summary</source>
        <translation>秒ごとのサマリ</translation>
    </message>
    <message>
        <source>percentiles</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>statements</source>
        <translation>文</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>読み込み元</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Progress of the model</source>
        <translation>モデルの進捗</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>振り分け</translation>
    </message>
    <message>
        <source>Writeback</source>
        <translation>ライトバック</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>モデルを実行中…</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>パーティション数</translation>
    </message>
    <message>
        <source>Indexes on each</source>
        <translation>各インデックス数</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>With ; between partitions: 0..10;10..MAX;default, or 1 3;2 NULL, or a modulus.</source>
        <translation>パーティションを ; で区切ります: 0..10;10..MAX;default、1 3;2 NULL、または法。</translation>
    </message>
    <message>
        <source>Skew (0 is uniform)</source>
        <translation>偏り (0 は一様)</translation>
    </message>
    <message>
        <source>Server version</source>
        <translation>サーババージョン</translation>
    </message>
    <message>
        <source>42, or 500..2000</source>
        <translation>42 または 500..2000</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>tps histograms</source>
        <translation>tps ヒストグラム</translation>
    </message>
    <message>
        <source>flush sizes</source>
        <translation>フラッシュサイズ</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Tablespaces</source>
        <translation>テーブル空間数</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>ディスク数</translation>
    </message>
    <message>
        <source>Flush after (pages)</source>
        <translation>フラッシュ間隔 (ページ)</translation>
    </message>
    <message>
        <source>WAL on a disk of its own</source>
        <translation>WAL を専用ディスクに置く</translation>
    </message>
    <message>
        <source>The constants are fitted to the published 2016 figures.</source>
        <translation>定数は 2016 年の公表値にフィットさせたものです。</translation>
    </message>
    <message>
        <source>Reset the constants</source>
        <translation>定数をリセット</translation>
    </message>
    <message>
        <source>The constants are your own, so no figure is a fitted one.</source>
        <translation>定数は独自の値のため、どの数値もフィットによるものではありません。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The dirty pages are generated.</source>
        <translation>ダーティページは生成したものです。</translation>
    </message>
    <message>
        <source>Dirty pages from pg_buffercache</source>
        <translation>pg_buffercache のダーティページ</translation>
    </message>
    <message>
        <source>The dirty pages are those of %1.</source>
        <translation>ダーティページは %1 のものです。</translation>
    </message>
    <message>
        <source>Generate the dirty pages</source>
        <translation>ダーティページを生成</translation>
    </message>
    <message>
        <source>Open real dirty pages…</source>
        <translation>実際のダーティページを開く…</translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation>較正中…</translation>
    </message>
    <message>
        <source>The model does not describe these runs well, so do not rely on its predictions.</source>
        <translation>モデルはこれらの実行をうまく説明できないため、予測を当てにしないでください。</translation>
    </message>
    <message>
        <source>% of seconds</source>
        <translation>秒の割合 (%)</translation>
    </message>
    <message>
        <source>% of %1 s intervals</source>
        <translation>%1 秒区間の割合 (%)</translation>
    </message>
    <message>
        <source>budget: %1</source>
        <translation>予算: %1</translation>
    </message>
    <message>
        <source>at worst: %1</source>
        <translation>最悪の場合: %1</translation>
    </message>
    <message>
        <source>Adds the built-in published figures to the charts.</source>
        <translation>内蔵の公表値をグラフに加えます。</translation>
    </message>
    <message>
        <source>Exact: every key was routed.</source>
        <translation>厳密: すべてのキーを振り分けました。</translation>
    </message>
    <message>
        <source>Predicted: a sample of the keys was routed.</source>
        <translation>予測: キーの標本を振り分けました。</translation>
    </message>
    <message>
        <source>pgbench wrote debug output.</source>
        <translation>pgbench がデバッグ出力を書き出しました。</translation>
    </message>
    <message>
        <source>The knee at %1 need not come from a lock in the server.</source>
        <translation>%1 での頭打ちは、サーバー内のロックが原因とは限りません。</translation>
    </message>
    <message>
        <source>no run was made under the same conditions as the baseline &quot;%1&quot;; measured runs are never compared with published ones</source>
        <translation>基準 &quot;%1&quot; と同じ条件の実行がありません。測定した実行を公表値と比較することはありません</translation>
    </message>
    <message>
        <source>%1 grows logarithmically to %2.</source>
        <translation>%1 は %2 まで対数的に増加します。</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows logarithmically.</source>
        <translation>%1 から %2 までは対数的に増加します。</translation>
    </message>
    <message>
        <source>%1 grows as n log n to %2.</source>
        <translation>%1 は %2 まで n log n で増加します。</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows as n log n.</source>
        <translation>%1 から %2 までは n log n で増加します。</translation>
    </message>
    <message>
        <source>%1 grows quadratically to %2.</source>
        <translation>%1 は %2 まで 2 乗で増加します。</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows quadratically.</source>
        <translation>%1 から %2 までは 2 乗で増加します。</translation>
    </message>
    <message>
        <source>%1 grows linearly to %2 (%3 each).</source>
        <translation>%1 は %2 まで線形に増加します (1 個あたり %3)。</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows linearly (%3 each).</source>
        <translation>%1 から %2 までは線形に増加します (1 個あたり %3)。</translation>
    </message>
    <message>
        <source>%1 grows linearly to %2 (%3 per unit).</source>
        <translation>%1 は %2 まで線形に増加します (1 単位あたり %3)。</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows linearly (%3 per unit).</source>
        <translation>%1 から %2 までは線形に増加します (1 単位あたり %3)。</translation>
    </message>
    <message>
        <source>%1 falls logarithmically to %2.</source>
        <translation>%1 は %2 まで対数的に減少します。</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls logarithmically.</source>
        <translation>%1 から %2 までは対数的に減少します。</translation>
    </message>
    <message>
        <source>%1 falls as n log n to %2.</source>
        <translation>%1 は %2 まで n log n で減少します。</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls as n log n.</source>
        <translation>%1 から %2 までは n log n で減少します。</translation>
    </message>
    <message>
        <source>%1 falls quadratically to %2.</source>
        <translation>%1 は %2 まで 2 乗で減少します。</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls quadratically.</source>
        <translation>%1 から %2 までは 2 乗で減少します。</translation>
    </message>
    <message>
        <source>%1 falls linearly to %2 (%3 per unit).</source>
        <translation>%1 は %2 まで線形に減少します (1 単位あたり %3)。</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls linearly (%3 per unit).</source>
        <translation>%1 から %2 までは線形に減少します (1 単位あたり %3)。</translation>
    </message>
    <message>
        <source>%1 follows none of the laws up to %2.</source>
        <translation>%1 は %2 まで、どの法則にも従いません。</translation>
    </message>
    <message>
        <source>From %1 to %2 it follows none of the laws.</source>
        <translation>%1 から %2 までは、どの法則にも従いません。</translation>
    </message>
    <message>
        <source>%1 stays constant to %2 (%3).</source>
        <translation>%1 は %2 まで一定です (%3)。</translation>
    </message>
    <message>
        <source>From %1 to %2 it stays constant (%3).</source>
        <translation>%1 から %2 までは一定です (%3)。</translation>
    </message>
    <message>
        <source>It jumps %1 times at a cliff before %2.</source>
        <translation>%2 の手前で %1 倍に急増します。</translation>
    </message>
    <message>
        <source>It drops %1 times at a cliff before %2.</source>
        <translation>%2 の手前で %1 分の 1 に急減します。</translation>
    </message>
    <message>
        <source>From %1 to %2 these laws cannot be told apart: %3.</source>
        <translation>%1 から %2 までは、次の法則を区別できません: %3。</translation>
    </message>
    <message>
        <source>Universal Scalability Law: lambda %1, sigma %2, kappa %3; worst error %4.</source>
        <translation>ユニバーサルスケーラビリティ則: lambda %1、sigma %2、kappa %3。最大誤差は %4 です。</translation>
    </message>
    <message>
        <source>It has no peak.</source>
        <translation>ピークはありません。</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>スケール %1</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Without the key tablespaces, tablespace_dirs and tablespace_names are not used.</source>
        <translation>キー tablespaces がない場合、tablespace_dirs と tablespace_names は使われません。</translation>
    </message>
    <message>
        <source>checkpoint, in its run&apos;s colour</source>
        <translation>チェックポイント (実行ごとの色)</translation>
    </message>
    <message>
        <source>the row has %1 cells, and the line above it has %2; give the table a header that names each of its columns, and keep the separator out of the numbers</source>
        <translation>この行のセルは %1 個ですが、上の行は %2 個です。すべての列に名前を付けたヘッダーを加え、数値の中に区切り文字を使わないでください</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>The table&apos;s tps and latency miss its clients by a factor of 1000. Latency was read as ms unless a heading says otherwise; write the unit there, as in &quot;latency (us)&quot;.</source>
        <translation>表の tps とレイテンシが、クライアント数と 1000 倍食い違っています。見出しに指定がなければレイテンシは ms として読み込みます。&quot;latency (us)&quot; のように見出しに単位を書いてください。</translation>
    </message>
    <message>
        <source>The command takes its clients from %1, and the output does not say how many they were. Keep pgbench&apos;s line &quot;number of clients&quot;, or its runs pass for repeats.</source>
        <translation>コマンドはクライアント数を %1 から取得していますが、出力にその数がありません。pgbench の &quot;number of clients&quot; の行を残してください。さもないと各実行が繰り返しとみなされます。</translation>
    </message>
    <message>
        <source>The model is up to %1 off for %2, so do not rely on its predictions.</source>
        <translation>%2 ではモデルが最大 %1 ずれるため、その予測は当てにしないでください。</translation>
    </message>
    <message>
        <source>No ratio has repeats on both sides, so there are no intervals.</source>
        <translation>両側に繰り返しのある比がないため、区間はありません。</translation>
    </message>
    <message>
        <source>From %1 (%2) to %3 (%4) the closest law is %5, with an error of %6 over %7 sizes.</source>
        <translation>%1 (%2) から %3 (%4) までで最も近い法則は%5で、%7 個のサイズでの誤差は %6 です。</translation>
    </message>
    <message>
        <source>Points left out because their size or value is extreme or not above 0: %1.</source>
        <translation>サイズまたは値が極端か 0 以下のため除外した点: %1。</translation>
    </message>
    <message>
        <source>%1 is not above 0 with any number of clients.</source>
        <translation>%1 はどのクライアント数でも 0 を超えません。</translation>
    </message>
    <message>
        <source>%1 is within 90% of its best (%2) from %3 on, but the sweep ends at %4, too soon to tell whether it stops scaling.</source>
        <translation>%1 は %3 以降で最高値 (%2) の 90% 以上ですが、スイープが %4 で終わるため、頭打ちかどうかは分かりません。</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, within 90% of its best (%3), and dips to %4 at %5.</source>
        <translation>%1 は %2 で最高値 (%3) の 90% 以上に達して頭打ちになり、%5 では %4 に落ち込みます。</translation>
    </message>
    <message>
        <source>Its peak is at %1 (%2 to %3).</source>
        <translation>ピークは %1 です (%2～%3)。</translation>
    </message>
    <message>
        <source>Its peak is at %1.</source>
        <translation>ピークは %1 です。</translation>
    </message>
    <message>
        <source>No run had fewer clients, so it may stop scaling earlier.</source>
        <translation>これより少ないクライアント数の実行がないため、もっと早く頭打ちになっている可能性があります。</translation>
    </message>
    <message>
        <source>Even the smallest size is over a budget of %1.</source>
        <translation>最小のサイズでも予算 %1 を超えます。</translation>
    </message>
    <message>
        <source>With a variant&apos;s name as its argument, it repeats only the runs of that variant.</source>
        <translation>引数にバリアント名を指定すると、そのバリアントの実行だけを繰り返します。</translation>
    </message>
    <message>
        <source>All variants will run on one server. If they are different builds, give this script the name of one: %1</source>
        <translation>すべてのバリアントを 1 つのサーバーで実行します。ビルドが異なる場合は、このスクリプトにいずれかの名前を指定してください: %1</translation>
    </message>
    <message>
        <source>Not stored:</source>
        <translation>保存できなかった実行:</translation>
    </message>
    <message>
        <source>--better takes METRIC=higher or METRIC=lower, not &quot;%1&quot;</source>
        <translation>--better には METRIC=higher または METRIC=lower を指定します (&quot;%1&quot; は不可)</translation>
    </message>
    <message>
        <source>--fail-on tripped; points at which a candidate failed or has no result: %1</source>
        <translation>--fail-on が作動しました。候補が失敗した、または結果がない点: %1</translation>
    </message>
    <message>
        <source>--fail-on cannot trip, because no point has repeats on both sides</source>
        <translation>両側に繰り返しのある点がないため、--fail-on は作動できません</translation>
    </message>
    <message>
        <source>--fail-on cannot trip, because %1 has no direction; give one with --better</source>
        <translation>%1 の良し悪しの向きが不明なため、--fail-on は作動できません。--better で指定してください</translation>
    </message>
    <message>
        <source>--fail-on needs to know the baseline; name it with --baseline, as one of: %1</source>
        <translation>--fail-on には基準が必要です。--baseline で次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>The value to compare the others with; by default one named like master or unpatched, or else, without --fail-on, the first.</source>
        <translation>比較の基準にする値。既定は master や unpatched のような名前の値で、なければ (--fail-on がない場合に限り) 最初の値です。</translation>
    </message>
    <message>
        <source>Gives a direction to a metric that has none, such as rows_per_s=higher.</source>
        <translation>向きのない指標に向きを与えます (例: rows_per_s=higher)。</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 は一度しか指定できません</translation>
    </message>
    <message>
        <source>warning: runs left out, as they have another load or too few checkpoints: %1</source>
        <translation>警告: 負荷が異なるかチェックポイントが少ないため除外した実行: %1</translation>
    </message>
    <message>
        <source>Runs that name no server version from %1 on are modelled as on PostgreSQL 11; --server chooses another.</source>
        <translation>%1 以降のサーバーバージョンを示さない実行は PostgreSQL 11 としてモデル化します。--server で変更できます。</translation>
    </message>
    <message>
        <source>Predicted, for a plan that scans the partition sequentially, as it does a small one. Each index that a plan scans is locked too.</source>
        <translation>予測値です。小さいパーティションのようにシーケンシャルスキャンするプランを仮定しています。プランがスキャンするインデックスもロックされます。</translation>
    </message>
    <message>
        <source>With an index scan, the statement holds %1 locks.</source>
        <translation>インデックススキャンの場合、この文は %1 個のロックを保持します。</translation>
    </message>
    <message>
        <source>max_locks_per_transaction, which sizes the fast path from 18; by default 64, and 128 from 19.</source>
        <translation>max_locks_per_transaction。18 以降はファストパスの大きさを決めます。既定は 64、19 以降は 128 です。</translation>
    </message>
    <message>
        <source>unknown server version &quot;%1&quot;; the model covers %2 and newer</source>
        <translation>サーバーバージョン &quot;%1&quot; は不明です。モデルの対象は %2 以降です</translation>
    </message>
    <message>
        <source>The version of PostgreSQL, from %1; one after %2 is modelled as that.</source>
        <translation>PostgreSQL のバージョン (%1 以降)。%2 より新しいものは同じものとして扱います。</translation>
    </message>
    <message>
        <source>There are too few points for the scalability law, which needs three client counts with a rate above 0.</source>
        <translation>スケーラビリティ則には点が足りません。レートが 0 より大きいクライアント数が 3 つ必要です。</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run; only more load can show where it ends.</source>
        <translation>予算 %1 は実行した最大の %2 まで守られています。限界を知るには負荷を上げる必要があります。</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, and not at the next load that was run.</source>
        <translation>予算 %1 は %2 まで守られ、その次に実行した負荷では守られません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both a setting and a variable; give the variable another name</source>
        <translation>&quot;%1&quot; が設定と変数の両方の名前になっています。変数には別の名前を付けてください</translation>
    </message>
    <message>
        <source>a key can have at most %1 parts</source>
        <translation>キーの要素は最大 %1 個です</translation>
    </message>
    <message>
        <source>a run with its warm-up must be at least an hour shorter than the limit of %1 days</source>
        <translation>ウォームアップを含む実行は、上限の %1 日より 1 時間以上短くしてください</translation>
    </message>
    <message>
        <source>Withheld, because the first plannings of the prepared statements weigh too much in them: %1. Raise the duration.</source>
        <translation>プリペアド文の最初のプラン作成の比重が大きすぎるため、次の値は示しません: %1。実行時間を延ばしてください。</translation>
    </message>
    <message>
        <source>The statement latencies are withheld: they cover a part of the warm-up, and come to %1 ms where a transaction after it took %2 ms. Raise the duration.</source>
        <translation>文ごとのレイテンシは示しません。ウォームアップの一部を含み、合計が %1 ms になりますが、その後のトランザクションは %2 ms でした。実行時間を延ばしてください。</translation>
    </message>
    <message>
        <source>pgbench&apos;s log %1 is not whole; the disk may be full</source>
        <translation>pgbench のログ %1 が不完全です。ディスクが満杯かもしれません</translation>
    </message>
    <message>
        <source>pgbench stood still: something stopped its process for a while</source>
        <translation>pgbench が止まっていました。何かがプロセスをしばらく停止させました</translation>
    </message>
    <message>
        <source>no transaction finished after the warm-up</source>
        <translation>ウォームアップ後に完了したトランザクションがありません</translation>
    </message>
    <message>
        <source>pgbench stood still for about %1 s, as on a paused machine</source>
        <translation>一時停止したマシンのように、pgbench が約 %1 秒止まっていました</translation>
    </message>
    <message>
        <source>a backend cannot be kept on pgbench&apos;s cores; set placement = &quot;free&quot;</source>
        <translation>バックエンドを pgbench と同じコアに固定できません。placement = &quot;free&quot; を指定してください</translation>
    </message>
    <message>
        <source>on an existing server the set-up may not change the settings of a role, a database or the system; put them under [settings]</source>
        <translation>既存のサーバーでは、セットアップでロール、データベース、システムの設定を変更できません。[settings] に書いてください</translation>
    </message>
    <message>
        <source>%1: the first plannings outweigh so short a run, so it is made again, with %2 s of warm-up and %3 s measured.</source>
        <translation>%1: この短さでは最初のプラン作成の比重が大きいため、ウォームアップ %2 秒、測定 %3 秒でやり直します。</translation>
    </message>
    <message>
        <source>The finished runs had placement = &quot;%1&quot;, so the others get it too.</source>
        <translation>完了した実行が placement = &quot;%1&quot; だったため、残りも同じにします。</translation>
    </message>
    <message>
        <source>the DSN has the keyword %1, which this program&apos;s libpq %2 does not know</source>
        <translation>DSN のキーワード %1 を、このプログラムの libpq %2 は認識しません</translation>
    </message>
    <message>
        <source>the DSN leads to a connection pooler such as PgBouncer, where a run cannot have a database and sessions of its own; connect to the server directly</source>
        <translation>DSN の接続先は PgBouncer などのコネクションプーラーで、実行専用のデータベースとセッションを持てません。サーバーに直接接続してください</translation>
    </message>
    <message>
        <source>The runs take place in the schema %1 of your database %2, as they cannot have a database of their own: %3. What your SQL does outside that schema stays.</source>
        <translation>専用のデータベースを持てないため (%3)、実行はデータベース %2 のスキーマ %1 で行います。SQL がそのスキーマの外で行った変更は残ります。</translation>
    </message>
    <message>
        <source>Runs get a schema of their own, inside your database.</source>
        <translation>実行には、お使いのデータベース内に専用のスキーマを作ります。</translation>
    </message>
    <message>
        <source>Disk use cannot be seen, because the file system %1 has no device of its own.</source>
        <translation>ファイルシステム %1 には固有のデバイスがないため、ディスク使用率は見えません。</translation>
    </message>
    <message>
        <source>fast path up to %1: %2</source>
        <translation>%1 までのファストパス: %2</translation>
    </message>
    <message>
        <source>fast path from %1: %2</source>
        <translation>%1 以降のファストパス: %2</translation>
    </message>
    <message>
        <source>Locks, as measured</source>
        <translation>ロック (実測)</translation>
    </message>
    <message>
        <source>it is encrypted; unpack the archive first</source>
        <translation>暗号化されています。先にアーカイブを展開してください</translation>
    </message>
    <message>
        <source>its name is not in the encoding UTF-8; unpack the archive first</source>
        <translation>名前の文字コードが UTF-8 ではありません。先にアーカイブを展開してください</translation>
    </message>
    <message>
        <source>it is packed in a way that cannot be read here (%1); unpack it first</source>
        <translation>ここでは読めない方式で圧縮されています (%1)。先に展開してください</translation>
    </message>
    <message>
        <source>its %1 lines span %2 intervals, which passes the limit of %3 empty ones in an import; look for a wrong timestamp</source>
        <translation>%1 行が %2 区間にまたがり、1 回のインポートでの空区間の上限 %3 を超えます。誤ったタイムスタンプを探してください</translation>
    </message>
    <message>
        <source>it ran with fsync off</source>
        <translation>fsync が無効でした</translation>
    </message>
    <message>
        <source>it saw %1 checkpoints, and %2 are needed</source>
        <translation>チェックポイントが %1 回で、%2 回必要です</translation>
    </message>
    <message>
        <source>it measured %1 s, and %2 s with %3 checkpoints are needed</source>
        <translation>測定が %1 秒で、チェックポイント %3 回を含む %2 秒が必要です</translation>
    </message>
    <message>
        <source>no run can carry a calibration; as for %1, %2</source>
        <translation>較正に使える実行がありません。%1 の場合、%2</translation>
    </message>
    <message>
        <source>the model covers server versions from %1, not version %2</source>
        <translation>モデルの対象はサーバーバージョン %1 以降で、%2 は対象外です</translation>
    </message>
    <message>
        <source>this is an input, which is never replaced; choose another name</source>
        <translation>これは入力ファイルなので上書きしません。別の名前を選んでください</translation>
    </message>
    <message>
        <source>it was imported, so its data and its server&apos;s settings are not known</source>
        <translation>インポートされた実行なので、データとサーバー設定が不明です</translation>
    </message>
    <message>
        <source>its set-up or scripts reach beyond their own database</source>
        <translation>セットアップまたはスクリプトが自身のデータベースの外に影響します</translation>
    </message>
    <message>
        <source>it needs a password, a host or a home folder, which are not stored</source>
        <translation>パスワード、ホスト、ホームフォルダーのいずれかが必要ですが、保存されていません</translation>
    </message>
    <message>
        <source>Not run: %1.</source>
        <translation>実行しません: %1。</translation>
    </message>
    <message>
        <source>Each run gets a scratch database and the measured settings. One that cannot is not run.</source>
        <translation>各実行は一時データベースと測定時の設定で行います。それができない実行は行いません。</translation>
    </message>
    <message>
        <source>pgbench and its backends are not kept on the same cores, which matters with few clients.</source>
        <translation>pgbench とバックエンドは同じコアに固定されません。クライアントが少ないと結果に影響します。</translation>
    </message>
    <message>
        <source>Not run: the server cannot give a session the measured settings.</source>
        <translation>実行しません: サーバーがセッションに測定時の設定を与えられません。</translation>
    </message>
    <message>
        <source>Not run: TABLESPACE_DIR names no folder.</source>
        <translation>実行しません: TABLESPACE_DIR にフォルダーが指定されていません。</translation>
    </message>
    <message>
        <source>Nothing was repeated.</source>
        <translation>何も再実行されませんでした。</translation>
    </message>
    <message>
        <source>the study is damaged (%1); to recover its sound runs: %2</source>
        <translation>スタディが破損しています (%1)。無事な実行を回収するには: %2</translation>
    </message>
    <message>
        <source>run %1 is lost</source>
        <translation>実行 %1 は失われました</translation>
    </message>
    <message>
        <source>run %1 keeps its figures, but has lost its output and its detail by second</source>
        <translation>実行 %1 の数値は残っていますが、出力と秒ごとの詳細は失われました</translation>
    </message>
    <message>
        <source>the study is damaged, and none of its runs can be recovered</source>
        <translation>スタディが破損しており、回収できる実行がありません</translation>
    </message>
    <message>
        <source>the file now holds another study, which was left as it is</source>
        <translation>ファイルは別のスタディに置き換わっているため、変更しませんでした</translation>
    </message>
    <message>
        <source>name the parameter to compare with --by PARAM; these vary: %1</source>
        <translation>比較するパラメータを --by PARAM で指定してください。値が変わるのは: %1</translation>
    </message>
    <message>
        <source>name one study to edit</source>
        <translation>編集するスタディを 1 つ指定してください</translation>
    </message>
    <message>
        <source>give either --exclude or --include</source>
        <translation>--exclude と --include はどちらか一方だけ指定してください</translation>
    </message>
    <message>
        <source>--remove needs --where or --run, to say which runs</source>
        <translation>--remove には、対象の実行を示す --where か --run が必要です</translation>
    </message>
    <message>
        <source>there is no run %1; the ids are: %2</source>
        <translation>実行 %1 はありません。ID は: %2</translation>
    </message>
    <message>
        <source>Only the run with this id, which show prints under #. May be repeated.</source>
        <translation>この ID の実行だけ。ID は show の # 列に表示されます。複数回指定できます。</translation>
    </message>
    <message>
        <source>Give the runs a parameter, or take it away with KEY=. May be repeated.</source>
        <translation>実行にパラメータを設定します。KEY= で削除します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Keep the runs, but leave them out of charts and analyses.</source>
        <translation>実行は残しますが、グラフと分析からは除外します。</translation>
    </message>
    <message>
        <source>Undo --exclude.</source>
        <translation>--exclude を取り消します。</translation>
    </message>
    <message>
        <source>Give the runs this note.</source>
        <translation>実行にこのメモを付けます。</translation>
    </message>
    <message>
        <source>Delete the runs for good.</source>
        <translation>実行を完全に削除します。</translation>
    </message>
    <message>
        <source>Mend stored runs: all at once, or not at all.</source>
        <translation>保存済みの実行を修正します。すべて反映されるか、何も反映されないかのどちらかです。</translation>
    </message>
    <message>
        <source>The parameter that is compared, and gives the explore chart its colours.</source>
        <translation>比較するパラメータ。explore グラフの色もこれで決まります。</translation>
    </message>
    <message>
        <source>Write charts, a report, mail-ready text, data, a shell script or the experiment; the extension chooses.</source>
        <translation>グラフ、レポート、メール用テキスト、データ、シェルスクリプト、または実験を書き出します。形式は拡張子で決まります。</translation>
    </message>
    <message>
        <source>The value that the others are compared with.</source>
        <translation>比較の基準にする値。</translation>
    </message>
    <message>
        <source>The parameter along the x axis.</source>
        <translation>x 軸のパラメータ。</translation>
    </message>
    <message>
        <source>Keep only the runs with this value, such as clients=16 or clients=1,16. May be repeated.</source>
        <translation>この値を持つ実行だけを残します（例: clients=16、clients=1,16）。複数回指定できます。</translation>
    </message>
    <message>
        <source>Forget a parameter, so that runs which differ only in it are repeats. May be repeated.</source>
        <translation>パラメータを無視し、それだけが異なる実行を繰り返しとして扱います。複数回指定できます。</translation>
    </message>
    <message>
        <source>a build&apos;s name is its variant, so write --bindir NAME=DIR in place of --label variant=NAME</source>
        <translation>ビルドの名前がバリアントになるため、--label variant=NAME ではなく --bindir NAME=DIR と書いてください</translation>
    </message>
    <message>
        <source>The study names %1. Run and use these?</source>
        <translation>スタディは %1 を指定しています。これらを実行・使用しますか？</translation>
    </message>
    <message>
        <source>Gives every run a further parameter, as in host=big. May be repeated.</source>
        <translation>すべての実行にパラメータを追加します（例: host=big）。複数回指定できます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own in the experiment, and cannot name a label</source>
        <translation>「%1」は実験内で固有の意味を持つため、ラベル名には使えません</translation>
    </message>
    <message>
        <source>a password, a host or a home folder was blanked in this experiment; run its original file, or put them back in an exported copy and remove the line &quot;blanked&quot;</source>
        <translation>この実験ではパスワード、ホスト、またはホームフォルダが伏せられています。元のファイルを実行するか、書き出したコピーに値を戻して「blanked」の行を削除してください</translation>
    </message>
    <message>
        <source>an experiment in a study may not read files</source>
        <translation>スタディ内の実験はファイルを読み込めません</translation>
    </message>
    <message>
        <source>[design]: the baseline &quot;%1&quot; is none of: %2</source>
        <translation>[design]: 基準「%1」は次のどれでもありません: %2</translation>
    </message>
    <message>
        <source>this experiment is for an existing server; name that with --dsn</source>
        <translation>この実験は既存サーバ用です。--dsn で指定してください</translation>
    </message>
    <message>
        <source>the build %1 has changed since these runs began</source>
        <translation>実行の開始後にビルド %1 が変更されました</translation>
    </message>
    <message>
        <source>%1 is another build than before (%2, and was %3), so its runs are made again. The earlier ones stay in the study, and are never taken for repeats of these.</source>
        <translation>%1 は以前とは別のビルドです（現在 %2、以前 %3）。そのため実行をやり直します。以前の実行はスタディに残り、今回の繰り返しとして扱われることはありません。</translation>
    </message>
    <message>
        <source>The finished runs of %1 do not record their binary. They count as done, but are never taken for repeats of new ones.</source>
        <translation>%1 の完了済みの実行にはバイナリの記録がありません。完了とみなしますが、新しい実行の繰り返しとしては扱いません。</translation>
    </message>
    <message>
        <source>the study holds no experiment; name the experiment&apos;s file, and the study with --into</source>
        <translation>スタディに実験がありません。実験ファイルを指定し、スタディは --into で指定してください</translation>
    </message>
    <message>
        <source>geometric mean of %1 runs, from %2 to %3</source>
        <translation>%1 回の実行の幾何平均（%2〜%3）</translation>
    </message>
    <message>
        <source>pgbench&apos;s debug output has no summary with it</source>
        <translation>pgbench のデバッグ出力にサマリがありません</translation>
    </message>
    <message>
        <source>no run has %1=%2; the values of %1 are: %3</source>
        <translation>%1=%2 の実行はありません。%1 の値は: %3</translation>
    </message>
    <message>
        <source>no run with %1 has %2; their values of %3 are: %4</source>
        <translation>%1 の実行に %2 のものはありません。それらの %3 の値は: %4</translation>
    </message>
    <message>
        <source>an experiment is not as it was stored</source>
        <translation>実験の内容が保存時と異なります</translation>
    </message>
    <message>
        <source>the experiment files are lost</source>
        <translation>実験ファイルは失われました</translation>
    </message>
    <message numerus="yes">
        <source>%n pgbench thread(s) drove %1 clients.</source>
        <translation>
            <numerusform>%n 個の pgbench スレッドが %1 クライアントを駆動しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The machine has only %n core(s).</source>
        <translation>
            <numerusform>マシンのコアは %n 個だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n run(s) that copy others.</source>
        <translation>
            <numerusform>他の実行のコピー %n 件を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out the experiments in which %1 did not run: %2. --where experiment=NAME chooses one.</source>
        <translation>%1 が実行されていない実験は除外しました: %2。--where experiment=NAME で選べます。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n point(s) at which %2 ran and %1 did not (first: %3).</source>
        <translation>
            <numerusform>%2 は実行され %1 は実行されていない %n 点を除外しました（最初: %3）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n partition(s)</source>
        <translation>
            <numerusform>%n パーティション</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n client(s)</source>
        <translation>
            <numerusform>%n クライアント</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the time is stalled at or under %2 tps, in %n episode(s) of up to %3 s.</source>
        <translation>
            <numerusform>時間の %1 が %2 tps 以下で停滞しています（%n 回、最長 %3 秒）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of %1 could not be read; the first is line %2.</source>
        <translation>
            <numerusform>%1 の %n 行を読み取れませんでした。最初は %2 行目です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Experiment file</source>
        <translation>実験ファイル</translation>
    </message>
    <message>
        <source>none of these runs has its experiment with it; only a study that benchscope run wrote in format 2 holds one</source>
        <translation>どの実行にも実験が付いていません。実験を含むのは、benchscope run がフォーマット 2 で書いたスタディだけです</translation>
    </message>
    <message>
        <source>a file holds one experiment; choose with --where experiment=NAME among: %1</source>
        <translation>1 つのファイルに入る実験は 1 つです。--where experiment=NAME で次から選んでください: %1</translation>
    </message>
    <message>
        <source>Name the parts of the paths, as in &apos;{kernel}/{repeat}/{workload}-{clients}.log&apos;. Other files are left out.</source>
        <translation>パスの各部分に名前を付けます (例: &apos;{kernel}/{repeat}/{workload}-{clients}.log&apos;)。他のファイルは除外されます。</translation>
    </message>
    <message>
        <source>Name the columns of a table that has no header, as in clients,tps. _ leaves one out.</source>
        <translation>ヘッダーのない表の列に名前を付けます (例: clients,tps)。_ はその列を除外します。</translation>
    </message>
    <message>
        <source>Say what a table&apos;s unnamed figures are, such as tps or latency_ms.</source>
        <translation>表の名前のない数値が何かを指定します (例: tps、latency_ms)。</translation>
    </message>
    <message>
        <source>Leave out the files or folders that match, such as &apos;warmup*&apos;. May be repeated.</source>
        <translation>一致するファイルやフォルダーを除外します (例: &apos;warmup*&apos;)。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>it is not BenchBase&apos;s summary, which has a number as &quot;%1&quot;</source>
        <translation>「%1」に数値がないため、BenchBase のサマリーではありません</translation>
    </message>
    <message>
        <source>line %1 does not give NOPM and TPM as HammerDB writes them</source>
        <translation>%1 行目の NOPM と TPM が HammerDB の書式ではありません</translation>
    </message>
    <message>
        <source>line %1 gives no tps as sysbench writes it</source>
        <translation>%1 行目に sysbench の書式の tps がありません</translation>
    </message>
    <message>
        <source>the number on line %1 is not spelled as sysbench writes it</source>
        <translation>%1 行目の数値が sysbench の書式ではありません</translation>
    </message>
    <message>
        <source>it is neither text in the encoding UTF-8 or UTF-16 nor an archive</source>
        <translation>UTF-8 または UTF-16 エンコーディングのテキストでも、アーカイブでもありません</translation>
    </message>
    <message>
        <source>it is hidden, or belongs to the operating system</source>
        <translation>隠しファイルか、OS が作成したものです</translation>
    </message>
    <message>
        <source>it is a copy of a log that was read</source>
        <translation>読み込み済みのログのコピーです</translation>
    </message>
    <message>
        <source>it has BenchBase&apos;s header, but no row as BenchBase writes them</source>
        <translation>BenchBase のヘッダーはありますが、その書式の行がありません</translation>
    </message>
    <message>
        <source>it holds BenchBase&apos;s windows for one type of transaction, which are no run</source>
        <translation>BenchBase の 1 種類のトランザクションの時間窓であり、実行ではありません</translation>
    </message>
    <message>
        <source>it is a program or a configuration</source>
        <translation>プログラムまたは設定ファイルです</translation>
    </message>
    <message>
        <source>its few lines of a log are taken for an illustration</source>
        <translation>数行のログは例示とみなしました</translation>
    </message>
    <message>
        <source>it is a copy of a run in %1</source>
        <translation>%1 にある実行のコピーです</translation>
    </message>
    <message>
        <source>it is the average of runs whose own output was read</source>
        <translation>出力を読み込み済みの実行の平均です</translation>
    </message>
    <message>
        <source>it restates a run whose own output was read</source>
        <translation>出力を読み込み済みの実行の再掲です</translation>
    </message>
    <message>
        <source>it fits no one result in its folder</source>
        <translation>フォルダー内のどの結果のものか特定できません</translation>
    </message>
    <message>
        <source>another file of the run says the same, or more</source>
        <translation>同じ実行の別のファイルに同等以上の情報があります</translation>
    </message>
    <message>
        <source>it is a link to a folder, or no ordinary file; name it to have it read</source>
        <translation>フォルダーへのリンクか特殊ファイルです。読み込むには直接指定してください</translation>
    </message>
    <message>
        <source>--skip takes a pattern such as &apos;warmup*&apos;, not &quot;%1&quot;</source>
        <translation>--skip には &apos;warmup*&apos; のようなパターンを指定します。「%1」は使えません</translation>
    </message>
    <message>
        <source>--layout takes names in braces, such as &apos;{variant}/{clients}.log&apos;, not &quot;%1&quot;</source>
        <translation>--layout には &apos;{variant}/{clients}.log&apos; のように波かっこで名前を指定します。「%1」は使えません</translation>
    </message>
    <message>
        <source>it matches --skip %1</source>
        <translation>--skip %1 に一致します</translation>
    </message>
    <message>
        <source>it does not match --layout</source>
        <translation>--layout に一致しません</translation>
    </message>
    <message>
        <source>the line cannot be read</source>
        <translation>この行は読み取れません</translation>
    </message>
    <message numerus="yes">
        <source>%n further line(s) cannot be read</source>
        <translation>
            <numerusform>さらに %n 行が読み取れません</numerusform>
        </translation>
    </message>
    <message>
        <source>it is named _</source>
        <translation>名前が _ です</translation>
    </message>
    <message>
        <source>another column has the rate without connection time</source>
        <translation>接続時間を除いたレートが別の列にあります</translation>
    </message>
    <message>
        <source>its values follow from the other columns</source>
        <translation>値が他の列から導かれます</translation>
    </message>
    <message>
        <source>the table has no header; name its columns, as in --header %1</source>
        <translation>表にヘッダーがありません。次のように列に名前を付けてください: --header %1</translation>
    </message>
    <message>
        <source>the table has no header; name its columns, with tps or a latency among them, in place of those of --header %1</source>
        <translation>表にヘッダーがありません。tps かレイテンシーを含む名前に置き換えてください: --header %1</translation>
    </message>
    <message>
        <source>no heading of the table (%1) says what its figures are; if they are all %2, as the text above it suggests, give --cells %2</source>
        <translation>表 (%1) のどの見出しも数値が何かを示していません。上の文のとおりすべて %2 なら --cells %2 を指定してください</translation>
    </message>
    <message>
        <source>no heading of the table (%1) says what its figures are; name them all with --cells METRIC, or one column with --column HEADING=METRIC, where METRIC is tps, latency_ms or your own name</source>
        <translation>表 (%1) のどの見出しも数値が何かを示していません。すべてなら --cells METRIC、1 列なら --column HEADING=METRIC で指定してください。METRIC は tps、latency_ms、または任意の名前です</translation>
    </message>
    <message>
        <source>its rows are the moments of a run, and give no tps</source>
        <translation>各行は実行中の時点ですが、tps がありません</translation>
    </message>
    <message>
        <source>its rows are the moments of a run, and lie less than a second apart</source>
        <translation>各行は実行中の時点ですが、間隔が 1 秒未満です</translation>
    </message>
    <message>
        <source>the rows of the table are percentiles of one run</source>
        <translation>表の各行は 1 回の実行のパーセンタイルです</translation>
    </message>
    <message>
        <source>no heading of the table names a result</source>
        <translation>表のどの見出しも結果を示していません</translation>
    </message>
    <message>
        <source>the row is cut off</source>
        <translation>行が途中で切れています</translation>
    </message>
    <message>
        <source>the row is an average, a total or a ratio of the others</source>
        <translation>この行は他の行の平均、合計、または比です</translation>
    </message>
    <message>
        <source>the row has no figure</source>
        <translation>この行には数値がありません</translation>
    </message>
    <message>
        <source>a timeline has only tps and the average latency</source>
        <translation>タイムラインには tps と平均レイテンシーしか入りません</translation>
    </message>
    <message>
        <source>column &quot;%1&quot;: %2</source>
        <translation>列「%1」: %2</translation>
    </message>
    <message>
        <source>a lone figure in a sentence may be a remark</source>
        <translation>文中の単独の数値は単なる言及かもしれません</translation>
    </message>
    <message>
        <source>it is the average of the figures above it</source>
        <translation>上の数値の平均です</translation>
    </message>
    <message>
        <source>nothing says what the figures of this list are; say it with --cells METRIC</source>
        <translation>この一覧の数値が何かわかりません。--cells METRIC で指定してください</translation>
    </message>
    <message>
        <source>it quotes a line that was read</source>
        <translation>読み込み済みの行の引用です</translation>
    </message>
    <message>
        <source>the line may describe a run that stands elsewhere</source>
        <translation>この行は別の場所にある実行の説明かもしれません</translation>
    </message>
    <message>
        <source>this output of sysbench or HammerDB gives no rate of transactions</source>
        <translation>この sysbench または HammerDB の出力にはトランザクションのレートがありません</translation>
    </message>
    <message>
        <source>the text is in the encoding of a mail&apos;s or a web page&apos;s source; copy it from where it is shown</source>
        <translation>メールやウェブページのソースのエンコーディングです。表示されている画面からコピーしてください</translation>
    </message>
    <message>
        <source>its encoding is not UTF-8, nor UTF-16 with a byte order mark; save it as UTF-8</source>
        <translation>エンコーディングが UTF-8 でも BOM 付き UTF-16 でもありません。UTF-8 で保存してください</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) left out:</source>
        <translation>
            <numerusform>%n 件を除外しました:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further reason(s); show --format json lists all</source>
        <translation>
            <numerusform>ほかに %n 種類の理由があります。show --format json ですべて表示します</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (ほか %2 件)</translation>
    </message>
    <message>
        <source>The paths say several things. Give them names of your own, as in --layout %1</source>
        <translation>パスに複数の情報があります。次のように名前を付けてください: --layout %1</translation>
    </message>
    <message>
        <source>The runs after &quot;%1&quot; have the parameters of earlier ones, and were kept apart. If they are repeats of those, give --drop section.</source>
        <translation>「%1」以降の実行は前の実行とパラメーターが同じですが、別のものとしました。繰り返しであれば --drop section を指定してください。</translation>
    </message>
    <message>
        <source>The numbers %1 in the names do not count 1, 2, 3, so their runs were kept apart. Say with --layout what they are, or that they are a {repeat}.</source>
        <translation>名前の中の数 %1 は 1, 2, 3 の連番ではないため、別の実行としました。--layout で意味を指定するか、{repeat} としてください。</translation>
    </message>
    <message>
        <source>In %1, the time jumps by %2 s at line %3: lines are missing there.</source>
        <translation>%1 の %3 行目で時刻が %2 秒飛んでいます。行が欠けています。</translation>
    </message>
    <message>
        <source>The histogram holds %1 of %2 transactions, and was left out.</source>
        <translation>ヒストグラムには %2 件中 %1 件のトランザクションしかないため、除外しました。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>Use the proposal</source>
        <translation>提案を使う</translation>
    </message>
    <message>
        <source>it rounds or averages a table in %1</source>
        <translation>%1 の表を丸めた値または平均です</translation>
    </message>
    <message>
        <source>the baseline &quot;%1&quot; is no value of a parameter that lacks one; give one for each of: %2</source>
        <translation>基準「%1」は、基準が未指定のどのパラメータの値でもありません。次のそれぞれに 1 つずつ指定してください: %2</translation>
    </message>
    <message>
        <source>The parameter whose values are compared, such as variant. Commas separate several.</source>
        <translation>値を比較するパラメータ（variant など）。複数はカンマで区切ります。</translation>
    </message>
    <message>
        <source>The metric to compare, such as p99_ms or stall_share; by default tps. Commas separate several.</source>
        <translation>比較する指標（p99_ms、stall_share など）。既定は tps です。複数はカンマで区切ります。</translation>
    </message>
    <message>
        <source>What a picture is for: mail, slide or paper.</source>
        <translation>画像の用途: mail、slide、paper のいずれか。</translation>
    </message>
    <message>
        <source>Multiplies a PNG&apos;s pixels: 1 with --size, or else the preset&apos;s own or 2.</source>
        <translation>PNG のピクセル数の倍率。--size 指定時は 1、それ以外はプリセットの値または 2 です。</translation>
    </message>
    <message>
        <source>Next, to write the mail (or a chart, with .png):</source>
        <translation>次に、メールを書き出すには（.png ならグラフ）:</translation>
    </message>
    <message>
        <source>Next, to keep the runs for charts and mails:</source>
        <translation>次に、グラフやメール用に実行を保存するには:</translation>
    </message>
    <message>
        <source>Next, to add the repeats that a verdict needs:</source>
        <translation>次に、判定に必要な繰り返しを追加するには:</translation>
    </message>
    <message>
        <source>Also prints a row for each run.</source>
        <translation>実行ごとの行も表示します。</translation>
    </message>
    <message>
        <source>Say what the runs answer, with a row for each point.</source>
        <translation>実行から分かる答えを、測定点ごとの行とともに表示します。</translation>
    </message>
    <message>
        <source>%1 can be changed in this way only in the TOML text</source>
        <translation>%1 のこの変更は TOML のテキストでのみ行えます</translation>
    </message>
    <message>
        <source>ratios to %1</source>
        <translation>%1 に対する比</translation>
    </message>
    <message>
        <source>plain table</source>
        <translation>通常のテーブル</translation>
    </message>
    <message>
        <source>ratios to the top row</source>
        <translation>先頭行に対する比</translation>
    </message>
    <message>
        <source>coloured by %1</source>
        <translation>色は %1</translation>
    </message>
    <message>
        <source>Shows the %1 of %2 set-ups that stall most.</source>
        <translation>%2 構成のうち、ストールの多い %1 構成を表示しています。</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>理由: %1</translation>
    </message>
    <message>
        <source>time since the start of the run (%1)</source>
        <translation>実行開始からの時間 (%1)</translation>
    </message>
    <message>
        <source>%1, log)</source>
        <extracomment>%1 ends in an open bracket and a unit, as &quot;latency (ms&quot;.</extracomment>
        <translation>%1、対数)</translation>
    </message>
    <message>
        <source>%1 (log)</source>
        <translation>%1 (対数)</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>%1 と %2 の間</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>about %1, extrapolated</source>
        <translation>約 %1（外挿）</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>Under a name: the most partitions within the budget, by the fitted law where there is one.</source>
        <translation>名前の下の数は、予算内に収まる最大のパーティション数です（法則があればそれによります）。</translation>
    </message>
    <message>
        <source>At %1, the fewest that were run, latency is already over %2</source>
        <translation>実行した最小の %1でも、レイテンシは %2 を超えます</translation>
    </message>
    <message>
        <source>Up to %1, the most that were run, stay within %2</source>
        <translation>実行した最大の %1まで %2 以内に収まります</translation>
    </message>
    <message>
        <source>A budget of %1 runs out between %2 and %3</source>
        <translation>予算 %1 は %2 と %3の間で尽きます</translation>
    </message>
    <message>
        <source>Up to about %1 stay within %2</source>
        <translation>約 %1まで %2 以内に収まります</translation>
    </message>
    <message>
        <source>locks leave the fast path at %1</source>
        <translation>ロックは %1 でファストパスからあふれます</translation>
    </message>
    <message>
        <source>locks stay on the fast path</source>
        <translation>ロックはファストパスに収まります</translation>
    </message>
    <message>
        <source>on PostgreSQL %1, %2</source>
        <translation>PostgreSQL %1 では%2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2で %1</translation>
    </message>
    <message>
        <source>A transaction took %1.</source>
        <translation>トランザクションの所要時間は %1 でした。</translation>
    </message>
    <message>
        <source>A transaction took %1, and %2. Nothing was run in between.</source>
        <translation>トランザクションの所要時間は %1、%2 でした。その間は実行していません。</translation>
    </message>
    <message>
        <source>A transaction took %1, and %2. A fitted law gives the count in between.</source>
        <translation>トランザクションの所要時間は %1、%2 でした。その間の数はフィットした法則によります。</translation>
    </message>
    <message>
        <source>within the budget</source>
        <translation>予算内</translation>
    </message>
    <message>
        <source>it runs out in here</source>
        <translation>この間で予算を超過</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>公表値</translation>
    </message>
    <message>
        <source>How many partitions can I afford?</source>
        <translation>パーティションはいくつまで増やせるか</translation>
    </message>
    <message>
        <source>Only the locks follow your choices; the latencies are those of the runs.</source>
        <translation>選択に従うのはロックだけです。レイテンシは実行時の値のままです。</translation>
    </message>
    <message>
        <source>plain tables</source>
        <translation>非分割</translation>
    </message>
    <message>
        <source>Shows %1 of %2 series; the other %3 lie between the highest and the lowest.</source>
        <translation>%2 系列のうち %1 系列を表示しています。残りの %3 系列は最上位と最下位の間にあります。</translation>
    </message>
    <message>
        <source>cliff</source>
        <translation>急変</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>ピーク %1</translation>
    </message>
    <message>
        <source>change against the baseline</source>
        <translation>基準に対する変化</translation>
    </message>
    <message>
        <source>%1 (%2 → %3)</source>
        <translation>%1（%2 → %3）</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>median %1, no stalls</source>
        <translation>中央値 %1、ストールなし</translation>
    </message>
    <message>
        <source>median %1, %2 stalled</source>
        <translation>中央値 %1、ストール %2</translation>
    </message>
    <message>
        <source>bars: %1; line: median</source>
        <translation>棒: %1、線: 中央値</translation>
    </message>
    <message>
        <source>boxes: lowest, quartiles and highest</source>
        <translation>箱: 最小値、四分位数、最大値</translation>
    </message>
    <message>
        <source>stalled: at or under %1 tps</source>
        <translation>ストール: %1 tps 以下</translation>
    </message>
    <message>
        <source>In the model it visits every pair of partitions, so twice as many take up to four times as long.</source>
        <translation>モデルではパーティションのすべての組を調べるため、数が 2 倍になると時間は最大 4 倍になります。</translation>
    </message>
    <message>
        <source>In the model it opens every partition, so twice as many take up to twice as long.</source>
        <translation>モデルではすべてのパーティションを開くため、数が 2 倍になると時間は最大 2 倍になります。</translation>
    </message>
    <message>
        <source>In the model it touches one partition, however many there are.</source>
        <translation>モデルでは、パーティションがいくつあっても触れるのは 1 つだけです。</translation>
    </message>
    <message>
        <source>Which statement slows down, and why?</source>
        <translation>どの文が、なぜ遅くなるのか</translation>
    </message>
    <message>
        <source>%1 takes %2× as long at %3 as at %4</source>
        <translation>%1 は %3で、%4 のときの %2 倍の時間がかかります</translation>
    </message>
    <message>
        <source>The model misses these runs by up to %1, so trust the points.</source>
        <translation>モデルはこれらの実行から最大 %1 ずれています。測定点を信頼してください。</translation>
    </message>
    <message>
        <source>fast path: %1 locks</source>
        <translation>ファストパス: %1 ロック</translation>
    </message>
    <message>
        <source>measured, all statements</source>
        <translation>実測、すべての文</translation>
    </message>
    <message>
        <source>Its sixth execution may build a generic plan, and take %1 locks.</source>
        <translation>6 回目の実行では汎用プランが作られ、%1 個のロックを取ることがあります。</translation>
    </message>
    <message>
        <source>On PostgreSQL %1, one %2 takes %3 locks at %4</source>
        <translation>PostgreSQL %1 では、%4で %2 1 回が %3 個のロックを取ります</translation>
    </message>
    <message>
        <source>dashed lines are modelled</source>
        <translation>破線はモデル</translation>
    </message>
    <message>
        <source>A connection keeps its first few locks to itself: the fast path. The rest go to a shared table, where connections wait for each other.</source>
        <translation>接続は最初の少数のロックを自分で保持します。これがファストパスです。残りは共有テーブルに入り、そこで接続どうしが待ち合います。</translation>
    </message>
    <message>
        <source>indexes: %1</source>
        <translation>インデックス: %1</translation>
    </message>
    <message>
        <source>These runs took other locks than the model says. Trust the measured line.</source>
        <translation>これらの実行のロック数はモデルと異なります。実測の線を信頼してください。</translation>
    </message>
    <message>
        <source>No run is shown.</source>
        <translation>表示する実行がありません。</translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation>最良: %1</translation>
    </message>
    <message>
        <source>Further answers, whose points are in the tables: %1</source>
        <translation>その他の答え（測定点は表にあります）: %1</translation>
    </message>
    <message>
        <source>There must be at least as many keys as partitions.</source>
        <translation>キーの数はパーティション数以上にしてください。</translation>
    </message>
    <message>
        <source>your bounds</source>
        <translation>指定した境界</translation>
    </message>
    <message>
        <source>Hash, range and list all spread these rows evenly over %1</source>
        <translation>hash、range、list のどれでも、行は %1に均等に分かれます</translation>
    </message>
    <message>
        <source>Hash, range or list?</source>
        <translation>hash、range、list のどれにするか</translation>
    </message>
    <message>
        <source>Hash scatters the keys. Range keeps neighbours together: busy keys crowd one partition, but a query for a stretch of keys reads few. These lists take the keys in turn.</source>
        <translation>hash はキーを散らします。range は隣り合うキーをまとめるため、よく使うキーが 1 つのパーティションに集中しますが、範囲の問い合わせで読む数は少なく済みます。ここでの list はキーを順番に割り当てます。</translation>
    </message>
    <message>
        <source>dotted line: an even share</source>
        <translation>点線: 均等な割合</translation>
    </message>
    <message>
        <source>the lowest keys have the most rows</source>
        <translation>小さいキーほど行が多い</translation>
    </message>
    <message>
        <source>The slowest %1 of %2 statements.</source>
        <translation>%2 文のうち遅い %1 文です。</translation>
    </message>
    <message>
        <source>failed or skipped</source>
        <translation>失敗またはスキップ</translation>
    </message>
    <message>
        <source>dots are repeats</source>
        <translation>点は各繰り返し</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1倍</translation>
    </message>
    <message>
        <source>transaction</source>
        <translation>トランザクション</translation>
    </message>
    <message>
        <source>dashed lines are fitted laws</source>
        <translation>破線は当てはめた法則</translation>
    </message>
    <message>
        <source>plain tables are placed by their size</source>
        <translation>通常のテーブルはそのサイズの位置</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>ストール</translation>
    </message>
    <message>
        <source>Real dirty pages fix the number of tablespaces. Choose another picture.</source>
        <translation>実際のダーティページではテーブル空間の数が決まっています。別のグラフを選んでください。</translation>
    </message>
    <message>
        <source>With the WAL on a disk of its own, no commit waits for a checkpoint either way</source>
        <translation>WAL が専用ディスクにあれば、どちらでもコミットはチェックポイントを待ちません</translation>
    </message>
    <message>
        <source>one disk</source>
        <translation>1 台のディスク</translation>
    </message>
    <message>
        <source>With %1 on %2, separate flushing would change nothing</source>
        <translation>%1、%2では、個別にフラッシュしても変わりません</translation>
    </message>
    <message>
        <source>With %1 on %2, separate flushing would give %3 more tps</source>
        <translation>%1、%2では、個別フラッシュで tps が %3 増える見込みです</translation>
    </message>
    <message>
        <source>With %1 on %2, separate flushing would give %3 less tps</source>
        <translation>%1、%2では、個別フラッシュで tps が %3 減る見込みです</translation>
    </message>
    <message>
        <source>shared context, as PostgreSQL has</source>
        <translation>PostgreSQL の共有コンテキスト</translation>
    </message>
    <message>
        <source>separate contexts, as proposed</source>
        <translation>提案された個別コンテキスト</translation>
    </message>
    <message>
        <source>checkpoint %1 late</source>
        <translation>チェックポイントが %1遅延</translation>
    </message>
    <message>
        <source>disk %1 busy</source>
        <translation>ディスク使用率 %1</translation>
    </message>
    <message>
        <source>A checkpoint gathers written pages in a list, its context, before it flushes them to disk. With one list for all tablespaces it jumps between files %1 times; with one for each, %2 times.</source>
        <translation>チェックポイントは、書いたページをコンテキストというリストに集めてからディスクにフラッシュします。全テーブル空間で 1 つのリストではファイルの切り替えが %1 回、個別のリストでは %2 回です。</translation>
    </message>
    <message>
        <source>Would it help to flush each tablespace separately?</source>
        <translation>テーブル空間ごとにフラッシュすると速くなるか</translation>
    </message>
    <message>
        <source>A model, not a measurement: no server has separate contexts.</source>
        <translation>測定ではなくモデルです。個別コンテキストを持つサーバはありません。</translation>
    </message>
    <message>
        <source>%1 (measured)</source>
        <translation>%1 (実測)</translation>
    </message>
    <message>
        <source>stalled share</source>
        <translation>ストールの割合</translation>
    </message>
    <message>
        <source>it judges the results</source>
        <translation>結果に対する判定です</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n run(s) marked as excluded.</source>
        <translation>
            <numerusform>除外指定の実行 %n 件を除きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>The table has the first %1 of %2 rows.</source>
        <translation>表には %2 行のうち最初の %1 行があります。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 experiments.</source>
        <translation>%2 件の実験のうち最初の %1 件です。</translation>
    </message>
    <message>
        <source>In all experiments: %1.</source>
        <translation>全実験に共通: %1。</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>測定点: %1</translation>
    </message>
    <message>
        <source>point</source>
        <translation>測定点</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>実行数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>時間変化</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>some runs</source>
        <translation>一部の実行</translation>
    </message>
    <message>
        <source>runs of %1</source>
        <translation>実行時間 %1</translation>
    </message>
    <message>
        <source>Set-up: %1.</source>
        <translation>構成: %1。</translation>
    </message>
    <message>
        <source>To repeat it: benchscope run %1, with this file:</source>
        <translation>再現するには、次のファイルで benchscope run %1 を実行します:</translation>
    </message>
    <message>
        <source>The command was:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>The first command was:</source>
        <translation>最初のコマンド:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The stalls begin at %1.</source>
        <translation>ストールの開始時刻: %1。</translation>
    </message>
    <message>
        <source>A stall is a rate at or under %1.</source>
        <translation>%1 以下をストールとしています。</translation>
    </message>
    <message>
        <source>%1 of the added time is spent on the CPU, not in waits.</source>
        <translation>増えた時間の %1 は待機ではなく CPU で費やされています。</translation>
    </message>
    <message>
        <source>%1 of the backends&apos; time is spent on the CPU.</source>
        <translation>バックエンドの時間の %1 は CPU で費やされています。</translation>
    </message>
    <message>
        <source>%1 of the added time is spent waiting for %2.</source>
        <translation>増えた時間の %1 は %2 の待機です。</translation>
    </message>
    <message>
        <source>%1 of the backends&apos; time is spent waiting for %2.</source>
        <translation>バックエンドの時間の %1 は %2 の待機です。</translation>
    </message>
    <message>
        <source>Each transaction holds %1 locks, against %2.</source>
        <translation>各トランザクションが %1 個のロックを保持します（比較対象は %2 個）。</translation>
    </message>
    <message>
        <source>Each transaction holds %1 locks, %2 of them in the shared lock table.</source>
        <translation>各トランザクションが %1 個のロックを保持し、うち %2 個は共有ロックテーブルにあります。</translation>
    </message>
    <message>
        <source>%1 carries %2 of the change: it takes %3, against %4.</source>
        <translation>変化の %2 は %1 によるもので、%3 かかります（比較対象は %4）。</translation>
    </message>
    <message>
        <source>%1 takes %2 of the time (%3).</source>
        <translation>%1 が時間の %2（%3）を占めます。</translation>
    </message>
    <message>
        <source>each %1 takes %2 locks</source>
        <translation>%1 ごとに %2 個のロックを取得します</translation>
    </message>
    <message>
        <source>any statement takes at least %1 locks</source>
        <translation>どの文も %1 個以上のロックを取得します</translation>
    </message>
    <message>
        <source>The lock model (not measured) says that %1 in PostgreSQL %2.</source>
        <translation>ロックモデル（実測ではありません）によると、PostgreSQL %2 は%1。</translation>
    </message>
    <message>
        <source>The lock model (not measured) says that %1, if the server is PostgreSQL %2 or older.</source>
        <translation>ロックモデル（実測ではありません）によると、サーバーが PostgreSQL %2 以前なら、%1。</translation>
    </message>
    <message>
        <source>The rate falls by %1 from %2 to %3 clients, and so the gap widens.</source>
        <translation>%2 から %3 クライアントにかけて tps が %1 低下し、差が広がります。</translation>
    </message>
    <message>
        <source>The stalls keep the pace of checkpoint_timeout, %1.</source>
        <translation>ストールの周期は checkpoint_timeout（%1）と一致します。</translation>
    </message>
    <message>
        <source>For %1, %2</source>
        <translation>%1 では、%2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>The sides also differ in %1.</source>
        <translation>両者は %1 も異なります。</translation>
    </message>
    <message>
        <source>Run them again with the same values.</source>
        <translation>同じ値で実行し直してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) gave no result: %1</source>
        <translation>
            <numerusform>%n 件の実行で結果が得られませんでした: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the transactions failed, against %2 in the baseline, and the figures cover only the others.</source>
        <translation>トランザクションの %1 が失敗しており（基準は %2）、数値は成功分だけのものです。</translation>
    </message>
    <message>
        <source>Look for serialization failures and deadlocks.</source>
        <translation>直列化の失敗やデッドロックがないか確認してください。</translation>
    </message>
    <message>
        <source>Not repeated: one run of %1 each, so there is no interval.</source>
        <translation>繰り返しなし: 各 %1 の実行が 1 回だけなので、信頼区間はありません。</translation>
    </message>
    <message>
        <source>Not repeated: one run each, so there is no interval.</source>
        <translation>繰り返しなし: 実行が各 1 回だけなので、信頼区間はありません。</translation>
    </message>
    <message>
        <source>Run each point three times or more%1.</source>
        <translation>各測定点を 3 回以上実行してください%1。</translation>
    </message>
    <message>
        <source>The runs are too noisy for a verdict.</source>
        <translation>ばらつきが大きく、判定できません。</translation>
    </message>
    <message>
        <source>At %1 of %2 points, the runs are too noisy for a verdict.</source>
        <translation>%2 点中 %1 点では、ばらつきが大きく判定できません。</translation>
    </message>
    <message numerus="yes">
        <source>Add about %n repeat(s)%1.</source>
        <translation>
            <numerusform>繰り返しを約 %n 回追加してください%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides are not known to have run in turns, so a drift of the machine could pass for a change.</source>
        <translation>両者を交互に実行したか不明なため、マシンの変動が差に見えている可能性があります。</translation>
    </message>
    <message>
        <source>benchscope run interleaves them.</source>
        <translation>benchscope run なら交互に実行します。</translation>
    </message>
    <message>
        <source>Runs at a fixed rate have the same tps by design.</source>
        <translation>固定レートの実行では、tps は設計上同じになります。</translation>
    </message>
    <message>
        <source>Compare their latency (--metric latency_avg_ms).</source>
        <translation>レイテンシを比較してください (--metric latency_avg_ms)。</translation>
    </message>
    <message>
        <source>Whether more %1 is better is not known, so it gets no verdict.</source>
        <translation>%1 は大きいほど良いのか不明なため、判定はありません。</translation>
    </message>
    <message>
        <source>Say which with --better %1=higher or --better %1=lower.</source>
        <translation>--better %1=higher または --better %1=lower で指定してください。</translation>
    </message>
    <message>
        <source>In %1 of %2 runs, %3</source>
        <translation>%2 件中 %1 件の実行で、%3</translation>
    </message>
    <message>
        <source>Run at a fixed rate%1 to measure it.</source>
        <translation>測定するには固定レートで実行してください%1。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 give %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1小さい</translation>
    </message>
    <message>
        <source>from %1 lower to %2 higher %3 than %4</source>
        <translation>%3 は %4 と比べて %1 減から %2 増まで</translation>
    </message>
    <message>
        <source>%1 the %2 of %3</source>
        <translation>%2 は %3 の %1</translation>
    </message>
    <message>
        <source>%1 higher %2 than %3</source>
        <translation>%2 は %3 より %1 高い</translation>
    </message>
    <message>
        <source>%1 lower %2 than %3</source>
        <translation>%2 は %3 より %1 低い</translation>
    </message>
    <message>
        <source>the same %1 as %2</source>
        <translation>%1 は %2 と同等</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1遅い</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1速い</translation>
    </message>
    <message>
        <source>%1 client counts</source>
        <translation>%1 通りのクライアント数</translation>
    </message>
    <message>
        <source>%1 partition counts</source>
        <translation>%1 通りのパーティション数</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 ポイント</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1（%2 のとき）</translation>
    </message>
    <message>
        <source>%1, at %2 of %3</source>
        <translation>%1（%3のうち %2 つ）</translation>
    </message>
    <message>
        <source>%1, at both points</source>
        <translation>%1（両方の測定点で）</translation>
    </message>
    <message>
        <source>%1, at all %2</source>
        <translation>%1（%2すべてで）</translation>
    </message>
    <message>
        <source>%1 of the time is stalled with %2, against %3 with %4</source>
        <translation>ストールの割合は %2 で %1、%4 で %3</translation>
    </message>
    <message>
        <source>%1 (%2 → %3; 95%: %4)</source>
        <translation>%1（%2 → %3、95%: %4）</translation>
    </message>
    <message>
        <source>No verdict, as one side lost more transactions: %1</source>
        <translation>片方で失敗したトランザクションが多く判定不能: %1</translation>
    </message>
    <message>
        <source>About the same: %1</source>
        <translation>ほぼ同じ: %1</translation>
    </message>
    <message>
        <source>Too noisy to be sure: %1</source>
        <translation>ばらつきが大きく不確か: %1</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1（%2 以内）</translation>
    </message>
    <message>
        <source>%1 failed or gave 0 tps, which counts as slower than %2</source>
        <translation>%1 は失敗または 0 tps で、%2 より低速とみなします</translation>
    </message>
    <message>
        <source>%1 has no result to set against that of %2</source>
        <translation>%1 には %2 と比べる結果がありません</translation>
    </message>
    <message>
        <source>%2 failed or gave 0 tps, so %1 gets no verdict</source>
        <translation>%2 が失敗または 0 tps のため、%1 は判定できません</translation>
    </message>
    <message>
        <source>%1 has no ratio to %2, because a run&apos;s %3 is extreme or not above 0</source>
        <translation>%3 が極端または 0 以下の実行があるため、%1 の %2 に対する比はありません</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>欠測</translation>
    </message>
    <message>
        <source>baseline failed</source>
        <translation>基準が失敗</translation>
    </message>
    <message>
        <source>more failures</source>
        <translation>失敗が多い</translation>
    </message>
    <message>
        <source>no ratio</source>
        <translation>比なし</translation>
    </message>
    <message>
        <source>not repeated</source>
        <translation>繰り返しなし</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>差あり</translation>
    </message>
    <message>
        <source>too noisy</source>
        <translation>ばらつき大</translation>
    </message>
    <message>
        <source>%1; not repeated</source>
        <translation>%1。繰り返しなし</translation>
    </message>
    <message>
        <source>A budget of %1 runs out between %2 and %3; nothing was run in between.</source>
        <translation>予算 %1 は %2 と %3 の間で尽きます。その間は実行していません。</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run.</source>
        <translation>予算 %1 は実行した最大の %2 まで守られます。</translation>
    </message>
    <message>
        <source>No real difference: %1</source>
        <translation>実質的な差なし: %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1 なし</translation>
    </message>
    <message>
        <source>a plain table</source>
        <translation>通常のテーブル</translation>
    </message>
    <message>
        <source>a transaction</source>
        <translation>トランザクション</translation>
    </message>
    <message>
        <source>%1 make %2 %3 than %4</source>
        <translation>%1 では、%2 は %4 より %3</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>明確な差なし</translation>
    </message>
    <message>
        <source>%1 does not scale: it is highest with %2 (%3), and loses %4 by %5</source>
        <translation>%1 はスケールせず、%2 で最大（%3）、%5 では %4 低下</translation>
    </message>
    <message>
        <source>%1 that of %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>%1 above that of %2</source>
        <translation>%2 より %1 高い</translation>
    </message>
    <message>
        <source>%1 is still rising at %2 (%3, %4)</source>
        <translation>%1 は %2 でもまだ上昇中（%3、%4）</translation>
    </message>
    <message>
        <source>%1 peaks at %2 (%3, %4), and loses %5 by %6</source>
        <translation>%1 は %2 でピーク（%3、%4）、%6 では %5 低下</translation>
    </message>
    <message>
        <source>%1 levels off at %2 (at best %3, %4)</source>
        <translation>%1 は %2 で頭打ち（最大 %3、%4）</translation>
    </message>
    <message>
        <source>Best of %1: %2</source>
        <translation>%1 件中の最良: %2</translation>
    </message>
    <message>
        <source>Keeps up with a rate of %1 (%2 %3), and saturates near %4</source>
        <translation>%1 のレートまでは追従し（%2 %3）、%4 付近で飽和</translation>
    </message>
    <message>
        <source>%1 matters most: %2. Best: %3 (%4)</source>
        <translation>最も効くのは %1: %2。最良: %3（%4）</translation>
    </message>
    <message>
        <source>%1 matters most: %2. Highest: %3 (%4)</source>
        <translation>最も効くのは %1: %2。最大: %3（%4）</translation>
    </message>
    <message>
        <source>The settings interact. %1</source>
        <translation>設定の間に相互作用があります。%1</translation>
    </message>
    <message>
        <source>Highest of %1: %2</source>
        <translation>%1 件中の最大: %2</translation>
    </message>
    <message>
        <source>%1 of the time is stalled</source>
        <translation>時間の %1 がストール</translation>
    </message>
    <message>
        <source>A stall of %1 every %2</source>
        <translation>%2 ごとに %1 のストール</translation>
    </message>
    <message>
        <source>One stall of %1 (%2 into the run)</source>
        <translation>%1 のストールが 1 回（開始 %2 後）</translation>
    </message>
    <message>
        <source>No stalls: the rate never falls under %1</source>
        <translation>ストールなし: %1 を下回ることはありません</translation>
    </message>
    <message>
        <source>%1 with %2, against %3 with %4</source>
        <translation>%2 では%1、%4 では %3</translation>
    </message>
    <message>
        <source>no stall</source>
        <translation>ストールなし</translation>
    </message>
    <message>
        <source>%1: tps falls from %2 to %3</source>
        <translation>%1: tps が %2 から %3 に低下</translation>
    </message>
    <message>
        <source>%1, at or under %2</source>
        <translation>%1（%2 以下）</translation>
    </message>
    <message>
        <source>No run has a result</source>
        <translation>結果のある実行がありません</translation>
    </message>
    <message>
        <source>%1 failed or skipped</source>
        <translation>%1 が失敗またはスキップ</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between the clauses of a headline.</extracomment>
        <translation>。</translation>
    </message>
    <message>
        <source>,</source>
        <extracomment>Stands between groups of thousands.</extracomment>
        <translation>,</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>ストール率</translation>
    </message>
    <message>
        <source>stalls</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>longest (s)</source>
        <translation>最長 (秒)</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>partitioned</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 に %1</translation>
    </message>
    <message>
        <source>Backends: %1.</source>
        <translation>バックエンド: %1。</translation>
    </message>
    <message>
        <source>A checkpoint ran for %1 of this time.</source>
        <translation>この時間の %1 はチェックポイント中でした。</translation>
    </message>
    <message>
        <source>No checkpoint ran.</source>
        <translation>チェックポイントはありませんでした。</translation>
    </message>
    <message>
        <source>%1 of %2 stalls begin in a checkpoint: %3 of the time is stalled in checkpoints, and %4 outside.</source>
        <translation>%2 回のストールのうち %1 回はチェックポイント中に始まります。ストールの割合はチェックポイント中が %3、それ以外が %4 です。</translation>
    </message>
    <message>
        <source>%1, against a median of %2.</source>
        <translation>%1（中央値は %2）。</translation>
    </message>
    <message>
        <source>This closed-loop run hides its tail: p99 is %1, but clients send nothing during a pause, and at a fixed rate it would be an estimated %2 or more.</source>
        <translation>このクローズドループの実行ではテールが隠れています。p99 は %1 ですが、停止中はクライアントが何も送らないため、固定レートなら %2 以上と推定されます。</translation>
    </message>
    <message>
        <source>The command asks for debug output (--debug, or -d before pgbench 17), which slows pgbench down.</source>
        <translation>コマンドがデバッグ出力を指定しており（--debug、pgbench 17 より前は -d）、pgbench が遅くなります。</translation>
    </message>
    <message>
        <source>pgbench&apos;s threads were %1 busy, so pgbench may be the limit rather than the server.</source>
        <translation>pgbench のスレッドの使用率が %1 のため、サーバーではなく pgbench が限界の可能性があります。</translation>
    </message>
    <message>
        <source>A single pgbench thread drove %1 clients, so pgbench may be the limit rather than the server.</source>
        <translation>1 つの pgbench スレッドが %1 クライアントを動かしたため、サーバーではなく pgbench が限界の可能性があります。</translation>
    </message>
    <message>
        <source>The scale (%1) is below the number of clients (%2), so the clients queue for the same rows of pgbench_branches.</source>
        <translation>スケール (%1) がクライアント数 (%2) より小さいため、クライアントが pgbench_branches の同じ行を待ち合います。</translation>
    </message>
    <message>
        <source>A run of %1 s is short, so start-up and chance weigh heavily.</source>
        <translation>%1 秒の実行は短く、起動や偶然の影響が大きくなります。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n transaction(s) finished, too few to trust an average.</source>
        <translation>
            <numerusform>完了したトランザクションが %n 件だけで、平均を信頼するには少なすぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No checkpoint is known to have fallen inside the run, though tablespaces and checkpoint settings matter mostly during one.</source>
        <translation>テーブル空間やチェックポイントの設定は主にチェックポイント中に効きますが、実行中のチェックポイントは確認できていません。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 tps asked for were reached, so the latency mostly measures a queue.</source>
        <translation>指定した %2 tps のうち %1 しか達成できなかったため、レイテンシの大半は待ち行列の時間です。</translation>
    </message>
    <message>
        <source>%1 of the scheduled transactions were skipped as too late, and the latency leaves them out.</source>
        <translation>予定されたトランザクションの %1 が遅延のためスキップされ、レイテンシには含まれていません。</translation>
    </message>
    <message>
        <source>Transactions started %1 ms behind schedule on average, so the latency mostly measures a queue.</source>
        <translation>トランザクションの開始が平均 %1 ms 遅れたため、レイテンシの大半は待ち行列の時間です。</translation>
    </message>
    <message>
        <source>%1 of the transactions failed, and tps and latency cover only the others.</source>
        <translation>トランザクションの %1 が失敗しており、tps とレイテンシは成功分だけのものです。</translation>
    </message>
    <message>
        <source>%1 tablespaces share devices (%2), so the run cannot show what separate disks would do.</source>
        <translation>%1 個のテーブル空間がデバイスを共有している (%2) ため、ディスクを分けた効果は分かりません。</translation>
    </message>
    <message>
        <source>The rate drifted from %1 tps in the first third of the run to %2 in the last, so the average depends on the run&apos;s length.</source>
        <translation>tps が実行の最初の 3 分の 1 の %1 から最後の 3 分の 1 の %2 へ変動したため、平均は実行の長さに左右されます。</translation>
    </message>
    <message>
        <source>Leave the option out, and name the database last.</source>
        <translation>このオプションを外し、データベース名は最後に指定してください。</translation>
    </message>
    <message>
        <source>Raise the threads%1 towards the number of cores, or add load hosts.</source>
        <translation>スレッド数%1をコア数に近づけるか、負荷ホストを追加してください。</translation>
    </message>
    <message>
        <source>Initialise with a scale of at least the clients%1.</source>
        <translation>クライアント数以上のスケールで初期化してください%1。</translation>
    </message>
    <message>
        <source>Run for a minute or more%1.</source>
        <translation>1 分以上実行してください%1。</translation>
    </message>
    <message>
        <source>Run for longer%1, or lower checkpoint_timeout or max_wal_size.</source>
        <translation>より長く実行する%1か、checkpoint_timeout または max_wal_size を下げてください。</translation>
    </message>
    <message>
        <source>Lower the rate%1, or add clients.</source>
        <translation>レート%1を下げるか、クライアントを増やしてください。</translation>
    </message>
    <message>
        <source>Give each tablespace a folder on a disk of its own%1.</source>
        <translation>各テーブル空間に専用ディスク上のフォルダを割り当ててください%1。</translation>
    </message>
    <message>
        <source>Warm up for longer%1, and look for growing tables or other load.</source>
        <translation>ウォームアップを延ばし%1、テーブルの増大や他の負荷がないか確認してください。</translation>
    </message>
    <message>
        <source> (%1)</source>
        <translation> (%1)</translation>
    </message>
    <message>
        <source>← All answers</source>
        <translation>← すべての答え</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>測定点</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>No run is shown. Tick some under Runs, or empty its filter.</source>
        <translation>表示する実行がありません。「実行」でチェックを付けるか、フィルタを消してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n more answer(s); filter under Runs to see them.</source>
        <translation>
            <numerusform>ほかに %n 件の答えがあります。「実行」で絞り込むと表示されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add repeats…</source>
        <translation>繰り返しを追加…</translation>
    </message>
    <message>
        <source>at %1 of %2 points</source>
        <translation>%2 点中 %1 点</translation>
    </message>
    <message>
        <source>The rows of the chart are not corrected for their number; a grey one may be chance.</source>
        <translation>グラフの各行は多重比較の補正をしていません。灰色の行は偶然の可能性があります。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Example: PG 11 against 18</source>
        <translation>サンプル: PG 11 と 18</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) deleted. Undo brings them back.</source>
        <translation>
            <numerusform>%n 件の実行を削除しました。「元に戻す」で復元できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Any use</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>プリセット(&amp;P):</translation>
    </message>
    <message>
        <source>Head&amp;line:</source>
        <translation>見出し(&amp;L):</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>This format has no preview.</source>
        <translation>この形式にはプレビューがありません。</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows follow. The HTML report has all.</source>
        <translation>%2 行のうち最初の %1 行を示します。HTML レポートには全行があります。</translation>
    </message>
    <message>
        <source>Show &amp;all switches</source>
        <translation>すべての切り替えを表示(&amp;A)</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>推測</translation>
    </message>
    <message>
        <source>Unnamed figures:</source>
        <translation>名前のない数値:</translation>
    </message>
    <message>
        <source>Unclear numbers:</source>
        <translation>あいまいな数値:</translation>
    </message>
    <message>
        <source>Missing &amp;header:</source>
        <translation>欠けているヘッダー(&amp;H):</translation>
    </message>
    <message>
        <source>Unknown columns:</source>
        <translation>不明な列:</translation>
    </message>
    <message>
        <source>Levels of the folder:</source>
        <translation>フォルダーの階層:</translation>
    </message>
    <message>
        <source>La&amp;yout:</source>
        <translation>パスの構成(&amp;Y):</translation>
    </message>
    <message>
        <source>Files to s&amp;kip:</source>
        <translation>除外するファイル(&amp;K):</translation>
    </message>
    <message>
        <source>Several hosts:</source>
        <translation>複数のホスト:</translation>
    </message>
    <message>
        <source>Sampling rate:</source>
        <translation>サンプリング率:</translation>
    </message>
    <message>
        <source>%1 has decimals</source>
        <translation>%1 は小数</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 は %2</translation>
    </message>
    <message>
        <source>No run is ticked.</source>
        <translation>チェックされた実行がありません。</translation>
    </message>
    <message>
        <source>The study has these runs already. Tick those that you want once more.</source>
        <translation>これらの実行はすでにスタディにあります。もう一度追加するものをチェックしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a figure. Write it as in 1234.5, or leave the cell empty.</source>
        <translation>「%1」は数値ではありません。1234.5 のように書くか、セルを空にしてください。</translation>
    </message>
    <message>
        <source>A new variant needs a name of its own.</source>
        <translation>新しいバリアントには別の名前が必要です。</translation>
    </message>
    <message>
        <source>&amp;Import and compare</source>
        <translation>インポートして比較(&amp;I)</translation>
    </message>
    <message>
        <source>These runs have no tps and no latency yet. Say what their figures are under Guesses.</source>
        <translation>これらの実行にはまだ tps もレイテンシもありません。「推測」で数値の意味を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) to import.</source>
        <translation>
            <numerusform>%n 件の実行をインポートします。</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Left out for other reasons: %1</source>
        <translation>その他の理由で除外: %1</translation>
    </message>
    <message>
        <source>%1, already in the study</source>
        <translation>%1 (追加済み)</translation>
    </message>
    <message>
        <source>Meaning of the names %1</source>
        <translation>名前 %1 の意味</translation>
    </message>
    <message>
        <source>Choose a parameter, or type a name of your own. Leave it empty to pass the level over.</source>
        <translation>パラメータを選ぶか、名前を入力してください。空にするとこの階層を無視します。</translation>
    </message>
    <message>
        <source>Pasted results</source>
        <translation>貼り付けた結果</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>グループ(&amp;G):</translation>
    </message>
    <message>
        <source>Call the &amp;earlier ones:</source>
        <translation>以前の実行の名前(&amp;E):</translation>
    </message>
    <message>
        <source>Call &amp;these:</source>
        <translation>この実行の名前(&amp;T):</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>a new &amp;variant</source>
        <translation>新しいバリアント(&amp;V)</translation>
    </message>
    <message>
        <source>a group of their &amp;own</source>
        <translation>別のグループ(&amp;O)</translation>
    </message>
    <message>
        <source>The variant that they repeat</source>
        <translation>繰り返しの対象のバリアント</translation>
    </message>
    <message numerus="yes">
        <source>The study has %n run(s) like these. The new ones are:</source>
        <translation>
            <numerusform>スタディに同様の実行が %n 件あります。今回の実行は:</numerusform>
        </translation>
    </message>
    <message>
        <source>more &amp;repeats of</source>
        <translation>次の繰り返し(&amp;R):</translation>
    </message>
    <message>
        <source>more &amp;repeats</source>
        <translation>追加の繰り返し(&amp;R)</translation>
    </message>
    <message>
        <source>before, master, 16 GB…</source>
        <translation>before、master、16 GB…</translation>
    </message>
    <message>
        <source>the earlier ones</source>
        <translation>以前の実行</translation>
    </message>
    <message>
        <source>nothing says what these figures are; choose it under Guesses</source>
        <translation>数値の意味が分かりません。「推測」で選んでください</translation>
    </message>
    <message>
        <source>the table has no header; name its columns under Guesses</source>
        <translation>表にヘッダーがありません。「推測」で列に名前を付けてください</translation>
    </message>
    <message>
        <source>&amp;What was read</source>
        <translation>読み取った内容(&amp;W)</translation>
    </message>
    <message>
        <source>Double-click a cell, or press F2, to correct it.</source>
        <translation>セルはダブルクリックか F2 で修正できます。</translation>
    </message>
    <message>
        <source>… Only the start is shown.</source>
        <translation>… 先頭部分のみ表示しています。</translation>
    </message>
    <message>
        <source>File to show</source>
        <translation>表示するファイル</translation>
    </message>
    <message>
        <source>&amp;Left out, and warnings</source>
        <translation>除外したものと警告(&amp;L)</translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation>元のテキスト(&amp;U)</translation>
    </message>
    <message>
        <source>Grey lines gave no figure.</source>
        <translation>灰色の行からは数値を読んでいません。</translation>
    </message>
    <message>
        <source>There is no text to show.</source>
        <translation>表示できるテキストがありません。</translation>
    </message>
    <message>
        <source>Budget for a transaction (ms)</source>
        <translation>トランザクションの予算 (ms)</translation>
    </message>
    <message>
        <source>Use it in answers and mails</source>
        <translation>回答とメールにも使う</translation>
    </message>
    <message>
        <source>Answer for</source>
        <translation>回答の対象</translation>
    </message>
    <message>
        <source>Type it, or drag the line in the chart.</source>
        <translation>入力するか、グラフの線をドラッグしてください。</translation>
    </message>
    <message>
        <source>as in the runs</source>
        <translation>実行のとおり</translation>
    </message>
    <message>
        <source>the slowest set-up</source>
        <translation>最も遅い構成</translation>
    </message>
    <message>
        <source>The server&apos;s version and the plan decide whether a statement touches one partition, every partition, or every pair of them. The model fits a cost for each to the runs.</source>
        <translation>文が触れるのが 1 つのパーティションか、すべてか、すべての組かは、サーバのバージョンとプランで決まります。モデルはそれぞれのコストを実行結果にフィットさせます。</translation>
    </message>
    <message>
        <source>Partition budget</source>
        <translation>パーティション予算</translation>
    </message>
    <message>
        <source>Slow statements</source>
        <translation>遅い文</translation>
    </message>
    <message>
        <source>These are published figures from 2018, not yours. Run or import a sweep of partitions to see your own.</source>
        <translation>これは 2018 年の公表値で、あなたの測定値ではありません。パーティション数のスイープを実行またはインポートすると、自分の値が表示されます。</translation>
    </message>
    <message>
        <source>Different keys, from 0</source>
        <translation>キーの種類 (0 から)</translation>
    </message>
    <message>
        <source>Keys that a query asks for</source>
        <translation>問い合わせるキー</translation>
    </message>
    <message>
        <source>A number, NULL or LOWER..UPPER.</source>
        <translation>数値、NULL、または 下限..上限 です。</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>A table of your own</source>
        <translation>独自のテーブル</translation>
    </message>
    <message>
        <source>gain by tablespaces</source>
        <translation>テーブル空間数ごとの効果</translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation>自分のサーバ</translation>
    </message>
    <message>
        <source>Calibrate on my runs</source>
        <translation>自分の実行で較正</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Mail: 800 pixels wide</source>
        <translation>メール: 幅 800 ピクセル</translation>
    </message>
    <message>
        <source>Slide: 16:9, large text</source>
        <translation>スライド: 16:9、大きな文字</translation>
    </message>
    <message>
        <source>Paper: 6.5 inches wide</source>
        <translation>論文: 幅 6.5 インチ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダ</translation>
    </message>
    <message>
        <source>&amp;Quick Look</source>
        <translation>手早く(&amp;Q)</translation>
    </message>
    <message>
        <source>Thorou&amp;gh</source>
        <translation>念入りに(&amp;G)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Only what the set-up makes</source>
        <translation>セットアップで作るもののみ</translation>
    </message>
    <message>
        <source>pgbench&apos;s tables</source>
        <translation>pgbench のテーブル</translation>
    </message>
    <message>
        <source>Setting:</source>
        <translation>設定:</translation>
    </message>
    <message>
        <source>Tablespaces:</source>
        <translation>テーブル空間数:</translation>
    </message>
    <message>
        <source>In the folders:</source>
        <translation>配置するフォルダ:</translation>
    </message>
    <message>
        <source>one for each disk; else all share one</source>
        <translation>ディスクごとに 1 つ。空欄ならすべて同じディスク</translation>
    </message>
    <message>
        <source>Partitions:</source>
        <translation>パーティション数:</translation>
    </message>
    <message>
        <source>Script:</source>
        <translation>スクリプト:</translation>
    </message>
    <message>
        <source>Clients:</source>
        <translation>クライアント数:</translation>
    </message>
    <message>
        <source>Query mode:</source>
        <translation>クエリモード:</translation>
    </message>
    <message>
        <source>Data:</source>
        <translation>データ:</translation>
    </message>
    <message>
        <source>Scale:</source>
        <translation>スケール:</translation>
    </message>
    <message>
        <source>Experiment name:</source>
        <translation>実験名:</translation>
    </message>
    <message>
        <source>Each run:</source>
        <translation>1 回の実行:</translation>
    </message>
    <message>
        <source>Warm-up:</source>
        <translation>ウォームアップ:</translation>
    </message>
    <message>
        <source>Repeats:</source>
        <translation>繰り返し:</translation>
    </message>
    <message>
        <source>Fills in fewer points and shorter runs, which show shapes.</source>
        <translation>少ない測定点と短い実行を入力します。傾向がわかります。</translation>
    </message>
    <message>
        <source>Fills in more points and longer runs, which show small differences.</source>
        <translation>多くの測定点と長い実行を入力します。小さな差がわかります。</translation>
    </message>
    <message>
        <source>give the values to try, such as 1, 4, 16</source>
        <translation>試す値を 1, 4, 16 のように入力してください</translation>
    </message>
    <message>
        <source>tick two builds, or add the folder of another</source>
        <translation>ビルドを 2 つ選ぶか、別のビルドのフォルダを追加してください</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Add Repeats</source>
        <translation>繰り返しを追加</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>%1 を再開</translation>
    </message>
    <message>
        <source>Add repeats to %1</source>
        <translation>%1 に繰り返しを追加</translation>
    </message>
    <message>
        <source>The SQL and scripts below come from the study, and run as they are written. Read them first if it is someone else&apos;s.</source>
        <translation>以下の SQL とスクリプトはスタディに含まれるもので、そのまま実行されます。他の人のスタディなら、先に内容を確認してください。</translation>
    </message>
    <message>
        <source>Connect and &amp;Plan</source>
        <translation>接続して計画(&amp;P)</translation>
    </message>
    <message>
        <source>Trust These and &amp;Plan</source>
        <translation>信頼して計画(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;More runs of each point:</source>
        <translation>各測定点に追加する実行(&amp;M):</translation>
    </message>
    <message>
        <source>Connection string:</source>
        <translation>接続文字列:</translation>
    </message>
    <message>
        <source>Programs and folders:</source>
        <translation>プログラムとフォルダ:</translation>
    </message>
    <message>
        <source>The study does not say where its server is. Name the same one as before.</source>
        <translation>スタディにはサーバの場所が記録されていません。前回と同じサーバを指定してください。</translation>
    </message>
    <message>
        <source>The study names programs and folders. None is used until you trust them.</source>
        <translation>スタディはプログラムとフォルダを指定しています。信頼するまでは使用しません。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 件失敗</translation>
    </message>
    <message>
        <source>Runs done: %1 of %2.</source>
        <translation>完了した実行: %1 / %2。</translation>
    </message>
    <message>
        <source>Points of the plan</source>
        <translation>計画の測定点</translation>
    </message>
    <message>
        <source>Two builds</source>
        <translation>2 つのビルド</translation>
    </message>
    <message>
        <source>Is one build faster than another?</source>
        <translation>どちらのビルドが速いか?</translation>
    </message>
    <message>
        <source>A setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>What does a server setting change?</source>
        <translation>サーバ設定で何が変わるか?</translation>
    </message>
    <message>
        <source>How does latency grow with the number of partitions?</source>
        <translation>パーティション数でレイテンシはどう増えるか?</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>クライアント数</translation>
    </message>
    <message>
        <source>How does throughput scale with the number of clients?</source>
        <translation>クライアント数でスループットはどう変わるか?</translation>
    </message>
    <message>
        <source>Do more tablespaces bring more stalls?</source>
        <translation>テーブル空間を増やすとストールは増えるか?</translation>
    </message>
    <message>
        <source>My script</source>
        <translation>自分のスクリプト</translation>
    </message>
    <message>
        <source>How fast is my own script?</source>
        <translation>自分のスクリプトはどれくらい速いか?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>調べたいこと</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>最初に戻す(&amp;V)</translation>
    </message>
    <message>
        <source>Views of the experiment</source>
        <translation>実験の表示</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>フォーム(&amp;F)</translation>
    </message>
    <message>
        <source>TO&amp;ML</source>
        <translation>TO&amp;ML</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>計画(&amp;P)</translation>
    </message>
    <message>
        <source>See the note in the form.</source>
        <translation>フォームの注記を確認してください。</translation>
    </message>
    <message>
        <source>Line %1 of the TOML: %2.</source>
        <translation>TOML の %1 行目: %2。</translation>
    </message>
    <message>
        <source>tick a build</source>
        <translation>ビルドを選んでください</translation>
    </message>
    <message>
        <source>give each build a name</source>
        <translation>各ビルドに名前を付けてください</translation>
    </message>
    <message>
        <source>The study has all these runs.</source>
        <translation>これらの実行はすべてスタディにあります。</translation>
    </message>
    <message>
        <source>Another benchmark is still running.</source>
        <translation>別のベンチマークがまだ実行中です。</translation>
    </message>
    <message>
        <source>Resume (%1 left)</source>
        <translation>再開 (残り %1)</translation>
    </message>
    <message>
        <source>Experiments in this study</source>
        <translation>このスタディの実験</translation>
    </message>
    <message>
        <source>Add Repeats…</source>
        <translation>繰り返しを追加…</translation>
    </message>
    <message>
        <source>In this study</source>
        <translation>このスタディ</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>Running benchmark</source>
        <translation>実行中のベンチマーク</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Values of the setting</source>
        <translation>設定の値</translation>
    </message>
    <message>
        <source>name the setting</source>
        <translation>設定の名前を入力してください</translation>
    </message>
    <message>
        <source>optional: SQL that makes your tables or indexes</source>
        <translation>省略可: テーブルやインデックスを作る SQL</translation>
    </message>
    <message>
        <source>SQL of the script</source>
        <translation>スクリプトの SQL</translation>
    </message>
    <message>
        <source>pgbench&apos;s %1</source>
        <translation>pgbench の %1</translation>
    </message>
    <message>
        <source>My own SQL</source>
        <translation>自分の SQL</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>実行 %1</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Commands for the selected runs</source>
        <translation>選択した実行に対するコマンド</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>In all of them: %1</source>
        <translation>すべてに共通: %1</translation>
    </message>
    <message>
        <source>Panels:</source>
        <translation>パネル:</translation>
    </message>
    <message>
        <source>Markers:</source>
        <translation>マーカー:</translation>
    </message>
    <message>
        <source>All lanes</source>
        <translation>すべてのレーン</translation>
    </message>
    <message>
        <source>Previous stall (P)</source>
        <translation>前のストール (P)</translation>
    </message>
    <message>
        <source>Next stall (N)</source>
        <translation>次のストール (N)</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>実行:</translation>
    </message>
    <message>
        <source>the selected runs</source>
        <translation>選択した実行</translation>
    </message>
    <message>
        <source>Stall %1 of %2</source>
        <translation>ストール %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stall(s).</source>
        <translation>
            <numerusform>ストール %n 回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to pick a range, Ctrl+wheel to zoom, Shift+drag to pan; click a bar to mark its seconds.</source>
        <translation>ドラッグで範囲を選択、Ctrl+ホイールでズーム、Shift+ドラッグで移動。棒をクリックするとその秒に印が付きます。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>試算</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Add results</source>
        <translation>結果を追加</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>実行…</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>実行 (%1)</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>共有(&amp;E)…</translation>
    </message>
    <message>
        <source>A name for the variant, KEY=VALUE, or KEY= to remove it:</source>
        <translation>バリアントの名前、または KEY=VALUE (削除するには KEY=):</translation>
    </message>
    <message>
        <source>Shows all runs again.</source>
        <translation>すべての実行を再び表示します。</translation>
    </message>
    <message>
        <source>Click to hide or show these runs; double-click to rename them.</source>
        <translation>クリックで表示と非表示を切り替え、ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>Filter: %1 ×</source>
        <translation>フィルタ: %1 ×</translation>
    </message>
    <message>
        <source>Call these runs:</source>
        <translation>これらの実行の名前:</translation>
    </message>
    <message>
        <source>PG 11 against 18</source>
        <translation>PG 11 と 18</translation>
    </message>
    <message>
        <source>The example, measured with Benchscope</source>
        <translation>Benchscope で測定したサンプル</translation>
    </message>
    <message>
        <source>Stalls by tablespaces</source>
        <translation>テーブル空間とストール</translation>
    </message>
    <message>
        <source>Drop or paste benchmark results here</source>
        <translation>ベンチマーク結果をここにドロップまたは貼り付け</translation>
    </message>
    <message>
        <source>pgbench output and logs, a table from a mail, a whole folder or an archive</source>
        <translation>pgbench の出力やログ、メールの表、フォルダ全体、アーカイブ</translation>
    </message>
    <message>
        <source>No results yet? Run this on a database made with pgbench -i, before and after your change:</source>
        <translation>結果がまだない場合は、pgbench -i で作ったデータベースで、変更の前後にこれを実行してください:</translation>
    </message>
    <message>
        <source>Or look at one of these</source>
        <translation>または次のいずれかを見る</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近のスタディ</translation>
    </message>
    <message>
        <source>Caveat: %1</source>
        <translation>注意: %1</translation>
    </message>
    <message>
        <source>Throughput by partitions</source>
        <translation>パーティション数別のスループット</translation>
    </message>
    <message>
        <source>Latency by clients</source>
        <translation>クライアント数別のレイテンシ</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>say what to do: either --remove, or --set, --exclude, --include, --note, --warmup or a role such as --by</source>
        <translation>操作を指定してください: --remove、または --set、--exclude、--include、--note、--warmup、--by などの役割</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>実行 %1</translation>
    </message>
    <message>
        <source>it was measured with a warm-up of its own; cut it with --from</source>
        <translation>独自のウォームアップ付きで測定されています。--from で切り出してください</translation>
    </message>
    <message>
        <source>Leave the start of the runs out of their figures, such as 30s. 0 takes that back.</source>
        <translation>実行の最初の部分 (例: 30s) を数値から除きます。0 で元に戻します。</translation>
    </message>
    <message>
        <source>--to must be later than --from, or than the start of the run</source>
        <translation>--to は --from、または実行の開始より後でなければなりません</translation>
    </message>
    <message>
        <source>--script needs the number of a script, from 1, not &quot;%1&quot;</source>
        <translation>--script には &quot;%1&quot; ではなく、1 から始まるスクリプト番号を指定してください</translation>
    </message>
    <message>
        <source>The time zone of monitoring that names none, such as +09:00, Asia/Tokyo or local.</source>
        <translation>タイムゾーンの記載がない監視データのタイムゾーン。+09:00、Asia/Tokyo、local など。</translation>
    </message>
    <message>
        <source>Keep each run from this time on, such as 90, 90s, 1m30s or 1:30.</source>
        <translation>各実行のこの時点以降を残します。例: 90、90s、1m30s、1:30。</translation>
    </message>
    <message>
        <source>Keep each run up to this time.</source>
        <translation>各実行のこの時点までを残します。</translation>
    </message>
    <message>
        <source>Keep only this script of each run; the first is 1.</source>
        <translation>各実行のこのスクリプトだけを残します。最初は 1 です。</translation>
    </message>
    <message>
        <source>--%1 needs a time such as 90, 90s, 1m30s or 1:30, not &quot;%2&quot;</source>
        <translation>--%1 には &quot;%2&quot; ではなく、90、90s、1m30s、1:30 のような時間を指定してください</translation>
    </message>
    <message>
        <source>dip</source>
        <translation>落ち込み</translation>
    </message>
    <message>
        <source>burst in a lane</source>
        <translation>レーンの急増</translation>
    </message>
    <message>
        <source>time of day, from %1</source>
        <translation>時刻（%1 から）</translation>
    </message>
    <message>
        <source>in %1 (%2)</source>
        <translation>%1中 (%2)</translation>
    </message>
    <message>
        <source>outside %1 (%2)</source>
        <translation>%1以外 (%2)</translation>
    </message>
    <message>
        <source>The fullest of %1 gets %2× its share of rows by %3, %4× by %5 and %6× by %7</source>
        <translation>%1 のうち最も多いものは、均等な行数に対して %3 で %2倍、%5 で %4倍、%7 で %6倍になります</translation>
    </message>
    <message>
        <source>the mix</source>
        <translation>混合全体</translation>
    </message>
    <message>
        <source>The first %1 of %2 scripts.</source>
        <translation>%2 個のスクリプトのうち最初の %1 個です。</translation>
    </message>
    <message>
        <source>throughput by script</source>
        <translation>スクリプト別のスループット</translation>
    </message>
    <message>
        <source>p99 by script</source>
        <translation>スクリプト別の p99</translation>
    </message>
    <message>
        <source>autovacuum workers</source>
        <translation>autovacuum ワーカー</translation>
    </message>
    <message>
        <source>%1 of %2 lanes; those that moved come first.</source>
        <translation>%2 レーン中 %1 レーン。動いたものが先頭です。</translation>
    </message>
    <message>
        <source>logged lock wait</source>
        <translation>ログに記録されたロック待ち</translation>
    </message>
    <message>
        <source>autovacuum</source>
        <translation>autovacuum</translation>
    </message>
    <message>
        <source>it is a server&apos;s log or monitoring, and no run; give it together with pgbench&apos;s output, or import it into the study that holds its run</source>
        <translation>サーバログか監視データであり、実行ではありません。pgbench の出力と一緒に指定するか、その実行を含むスタディにインポートしてください</translation>
    </message>
    <message>
        <source>run %1 holds some files of this log already; import all of them together</source>
        <translation>実行 %1 にはこのログの一部のファイルが既にあります。すべてまとめてインポートしてください</translation>
    </message>
    <message>
        <source>it cannot be placed, as no run has a clock; use pgbench&apos;s -l or --progress-timestamp</source>
        <translation>時刻を持つ実行がないため配置できません。pgbench の -l または --progress-timestamp を使ってください</translation>
    </message>
    <message>
        <source>it overlaps no run in any time zone: it covers %1 by its own clock, and the nearest run %2 UTC</source>
        <translation>どのタイムゾーンでも実行と重なりません。範囲はそれ自身の時計で %1、最も近い実行は %2 UTC です</translation>
    </message>
    <message>
        <source>its time zone is not known: it covers %1 by its own clock, and the nearest run %2 UTC; name the zone, as in --time-zone %3 or --time-zone Europe/Paris</source>
        <translation>タイムゾーンが不明です。範囲はそれ自身の時計で %1、最も近い実行は %2 UTC です。--time-zone %3 や --time-zone Europe/Paris のように指定してください</translation>
    </message>
    <message>
        <source>it overlaps no run: it covers %1 UTC, and the nearest run %2 UTC</source>
        <translation>どの実行とも重なりません。範囲は %1 UTC、最も近い実行は %2 UTC です</translation>
    </message>
    <message>
        <source>none of its checkpoints, autovacuums and lock waits overlaps a run: they cover %1 UTC, and the nearest run %2 UTC</source>
        <translation>チェックポイント、自動バキューム、ロック待ちのどれも実行と重なりません。範囲は %1 UTC、最も近い実行は %2 UTC です</translation>
    </message>
    <message>
        <source>--time-zone needs an offset such as +09:00, a name such as Asia/Tokyo, UTC or local, not &quot;%1&quot;</source>
        <translation>--time-zone には +09:00 のようなオフセット、Asia/Tokyo のような名前、UTC、local のいずれかが必要です。「%1」は使えません</translation>
    </message>
    <message>
        <source>the samples of iostat have no time that can be read; record them with S_TIME_FORMAT=ISO iostat -xt</source>
        <translation>iostat のサンプルに読み取れる時刻がありません。S_TIME_FORMAT=ISO iostat -xt で記録してください</translation>
    </message>
    <message>
        <source>the JSON of iostat is damaged</source>
        <translation>iostat の JSON が壊れています</translation>
    </message>
    <message>
        <source>the monitoring passes the limit of %1 lanes or %2 values; keep fewer columns, or a shorter time</source>
        <translation>監視データが上限 (%1 レーン、または %2 個の値) を超えています。列を減らすか、期間を短くしてください</translation>
    </message>
    <message>
        <source>some of its dates have the day first, and others the month</source>
        <translation>日が先の日付と月が先の日付が混在しています</translation>
    </message>
    <message>
        <source>the line is no sample that can be read, and the monitoring has fewer than two</source>
        <translation>この行はサンプルとして読み取れず、監視データのサンプルは 2 つ未満です</translation>
    </message>
    <message>
        <source>the monitoring has fewer than two samples, apart from averages since boot</source>
        <translation>起動以来の平均を除くと、監視データのサンプルは 2 つ未満です</translation>
    </message>
    <message>
        <source>rows that repeat the time of an earlier one (%1)</source>
        <translation>前の行と同じ時刻の行 (%1)</translation>
    </message>
    <message>
        <source>the samples of vmstat have no time; record them with vmstat -t</source>
        <translation>vmstat のサンプルに時刻がありません。vmstat -t で記録してください</translation>
    </message>
    <message>
        <source>the table is a view of the server or the output of a monitor, and holds no results; to join a run, it needs several samples, each with its date and time, as from now()</source>
        <translation>この表はサーバーのビューか監視ツールの出力で、結果を含みません。実行に結合するには、now() などによる日時の付いた複数のサンプルが必要です</translation>
    </message>
    <message>
        <source>the server&apos;s log holds no checkpoint, autovacuum or lock wait; is log_checkpoints on?</source>
        <translation>サーバログにチェックポイント、自動バキューム、ロック待ちがありません。log_checkpoints が on か確認してください</translation>
    </message>
    <message>
        <source>its lines have no time; put %m into log_line_prefix</source>
        <translation>行に時刻がありません。log_line_prefix に %m を入れてください</translation>
    </message>
    <message>
        <source>that time holds no whole interval of the run, which has them from %1 s to %2 s, each of %3 s</source>
        <translation>その時間には実行の完全な区間がありません。区間は %1 秒から %2 秒まで、各 %3 秒です</translation>
    </message>
    <message>
        <source>the run has no timeline to cut; pgbench gives one with -P 1 or -l</source>
        <translation>この実行には切り出せるタイムラインがありません。pgbench では -P 1 または -l で得られます</translation>
    </message>
    <message>
        <source>the run has no figures for single scripts</source>
        <translation>この実行にはスクリプトごとの数値がありません</translation>
    </message>
    <message>
        <source>the run has no script %1, only 1 to %2</source>
        <translation>この実行にスクリプト %1 はありません。1 から %2 までです</translation>
    </message>
    <message>
        <source>only a per-transaction log (-l) tells the scripts apart by the second</source>
        <translation>スクリプトを秒ごとに区別できるのは、トランザクションごとのログ (-l) だけです</translation>
    </message>
    <message>
        <source>%1: the server logs and the monitoring are lost, apart from what the runs hold of them</source>
        <translation>%1: 実行に含まれている分を除き、サーバログと監視データは失われました</translation>
    </message>
    <message>
        <source>a recording in the study cannot be read; use a newer Benchscope</source>
        <translation>スタディ内の記録を読み取れません。新しい Benchscope を使ってください</translation>
    </message>
    <message>
        <source>its stalls lie outside its checkpoints, so writeback does not explain them</source>
        <translation>ストールがチェックポイントの外にあるため、ライトバックでは説明できません</translation>
    </message>
    <message>
        <source>In a table, ± is the standard deviation of the repeats.</source>
        <translation>表の ± は繰り返しの標準偏差です。</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>a server&apos;s log or monitoring is not as it was stored</source>
        <translation>サーバログまたは監視データが保存時と異なります</translation>
    </message>
    <message>
        <source>What checkpoints cost</source>
        <translation>チェックポイントのコスト</translation>
    </message>
    <message>
        <source>What autovacuums cost</source>
        <translation>自動バキュームのコスト</translation>
    </message>
    <message>
        <source>No suspect can be named, as nothing but the load was recorded.</source>
        <translation>負荷以外は記録されていないため、原因の候補を挙げられません。</translation>
    </message>
    <message>
        <source>Import the server&apos;s log, with log_checkpoints and log_lock_waits on, or monitoring such as vmstat -t.</source>
        <translation>log_checkpoints と log_lock_waits を有効にしたサーバーログか、vmstat -t などの監視データをインポートしてください。</translation>
    </message>
    <message>
        <source>The mix hides %1, whose %2 is %3, or %4× that of the mix.</source>
        <translation>混合全体の値には%1 が隠れています。その %2 は %3 で、全体の %4 倍です。</translation>
    </message>
    <message>
        <source>A verdict needs %1 %2 with time outside them, and has %3.</source>
        <translation>判定には、間隔の空いた%2が %1 回必要です。ここでは %3 回です。</translation>
    </message>
    <message>
        <source>Those that touch count as one.</source>
        <translation>連続するものは 1 回と数えます。</translation>
    </message>
    <message>
        <source>Raise max_wal_size, or lower checkpoint_completion_target.</source>
        <translation>max_wal_size を増やすか、checkpoint_completion_target を下げてください。</translation>
    </message>
    <message>
        <source>Run for longer%1, or repeat the run.</source>
        <translation>実行時間を延ばす%1か、実行を繰り返してください。</translation>
    </message>
    <message>
        <source>%1 inside against %2 outside</source>
        <translation>実行中は %1、それ以外は %2</translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation>%1 は %2 対 %3</translation>
    </message>
    <message>
        <source>Too few %1 to tell their cost</source>
        <translation>%1が少なすぎて、コストを判断できません</translation>
    </message>
    <message>
        <source>The %1 cost %2 of the tps while they run</source>
        <translation>%1の実行中は tps が %2 低下します</translation>
    </message>
    <message>
        <source>The %1 raise the %2 of a typical moment (%3)</source>
        <translation>%1は通常時の %2 を悪化させます (%3)</translation>
    </message>
    <message>
        <source>No clear cost in %1 %2</source>
        <translation>%1 回の%2に明確なコストはありません</translation>
    </message>
    <message>
        <source>from %1 on, unfinished</source>
        <translation>%1 以降、未完了</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 の時点</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>The checkpoint ran %1.</source>
        <translation>チェックポイントの実行時期: %1。</translation>
    </message>
    <message>
        <source>The autovacuum ran %1.</source>
        <translation>自動バキュームの実行時期: %1。</translation>
    </message>
    <message>
        <source>The %1 ran %2.</source>
        <translation>%1の実行時期: %2。</translation>
    </message>
    <message>
        <source>%1 is higher in %2 of %3</source>
        <translation>%1 は %3 回中 %2 回で高くなっています</translation>
    </message>
    <message>
        <source>outside the %1</source>
        <translation>%1以外の時間</translation>
    </message>
    <message>
        <source>in the checkpoint %1</source>
        <translation>チェックポイント (%1) 中</translation>
    </message>
    <message>
        <source>in the autovacuum %1</source>
        <translation>自動バキューム (%1) 中</translation>
    </message>
    <message>
        <source>The slowest transaction (%1) ended %2.</source>
        <translation>最も遅いトランザクション (%1) は%2に終了しました。</translation>
    </message>
    <message>
        <source>The %1 slowest transactions (up to %2) all ended %3.</source>
        <translation>最も遅い %1 件のトランザクション (最大 %2) は、すべて%3に終了しました。</translation>
    </message>
    <message>
        <source>autovacuums</source>
        <translation>自動バキューム</translation>
    </message>
    <message>
        <source>The %1 ran all the time, so nothing tells their cost</source>
        <translation>%1が常に実行されていたため、コストはわかりません</translation>
    </message>
    <message>
        <source>%1 of the time in %2 is at or under %3, and %4 of the time outside.</source>
        <translation>%3 以下の時間は、%2中が %1、それ以外が %4 です。</translation>
    </message>
    <message>
        <source>The %1 (%2) were too brief to show a cost.</source>
        <translation>%1 (%2 回) は、コストが現れるには短すぎました。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>from (s)</source>
        <translation>開始 (秒)</translation>
    </message>
    <message>
        <source>to (s)</source>
        <translation>終了 (秒)</translation>
    </message>
    <message>
        <source>table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>バッファ数</translation>
    </message>
    <message>
        <source>write (s)</source>
        <translation>書き込み (秒)</translation>
    </message>
    <message>
        <source>sync (s)</source>
        <translation>同期 (秒)</translation>
    </message>
    <message>
        <source>slowest (ms)</source>
        <translation>最大 (ms)</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>%1 以降</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>script %1</source>
        <translation>スクリプト %1</translation>
    </message>
    <message>
        <source>Of some runs, only a part is shown: %1.</source>
        <translation>いくつかの実行は一部だけを表示しています: %1。</translation>
    </message>
    <message>
        <source>Only a part is shown: %1.</source>
        <translation>一部だけを表示しています: %1。</translation>
    </message>
    <message>
        <source>%1 stalls of up to %2, %3 in all</source>
        <translation>最長 %2 のストールが %1 回、合計 %3</translation>
    </message>
    <message>
        <source>No stalls, but a dip of %1 (%2 into the run): tps falls from %3 to %4</source>
        <translation>ストールはありませんが、%1 の落ち込みがあります (開始から %2): tps は %3 から %4 に低下</translation>
    </message>
    <message>
        <source>%1: tps falls from %2 to as low as %3</source>
        <translation>%1: tps は %2 から最低 %3 まで低下</translation>
    </message>
    <message>
        <source>%1 is kept until its run is imported, with pgbench&apos;s log or --progress-timestamp.</source>
        <translation>%1 は、その実行が pgbench のログまたは --progress-timestamp 付きでインポートされるまで保持されます。</translation>
    </message>
    <message>
        <source>script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>No lane moved with it.</source>
        <translation>連動したレーンはありません。</translation>
    </message>
    <message>
        <source>It coincides with %1.</source>
        <translation>同時に起きたこと: %1。</translation>
    </message>
    <message>
        <source>an autovacuum of %1</source>
        <translation>%1 の自動バキューム</translation>
    </message>
    <message numerus="yes">
        <source>%n logged lock wait(s) for %1</source>
        <translation>
            <numerusform>%1 に対する記録されたロック待ち %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 slowed, from %2 to %3.</source>
        <translation>遅くなったのは %1 だけで、%2 から %3 になりました。</translation>
    </message>
    <message>
        <source>%1 backends in %2 (usually %3)</source>
        <translation>%2 のバックエンドが %1 (通常は %3)</translation>
    </message>
    <message>
        <source>%1 at %2 (usually %3)</source>
        <translation>%1 が %2 (通常は %3)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more lane(s)</source>
        <translation>
            <numerusform>ほか %n レーン</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, at %3 against a median of %4, the monitoring shows a burst: %5.</source>
        <translation>%1 から %2 まで (%3、中央値は %4)、監視データに急増があります: %5。</translation>
    </message>
    <message>
        <source>The stall from %1 to %2</source>
        <translation>%1 から %2 までのストール</translation>
    </message>
    <message>
        <source>The dip to %1 from %2 to %3</source>
        <translation>%2 から %3 までの %1 への落ち込み</translation>
    </message>
    <message>
        <source>%1 coincides with %2.</source>
        <translation>%1と同時に起きたこと: %2。</translation>
    </message>
    <message>
        <source>%1 has no suspect among what was recorded.</source>
        <translation>%1 の原因候補は記録の中にありません。</translation>
    </message>
    <message>
        <source>%1 has no suspect: nothing that was recorded moved with it.</source>
        <translation>%1に原因の候補はありません。記録されたものは何も連動していません。</translation>
    </message>
    <message>
        <source>A coincidence is no proof.</source>
        <translation>同時に起きたことは、原因の証明にはなりません。</translation>
    </message>
    <message>
        <source>The time zone of %1 was guessed, and another would fit in part. To be sure, give --time-zone.</source>
        <translation>%1 のタイムゾーンは推測したもので、別のタイムゾーンも部分的に合います。確実にするには --time-zone を指定してください。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; rises as a counter does, so its lane is its growth per second. If it is none, give --column %1=level.</source>
        <translation>列「%1」はカウンターのように増えるため、レーンは毎秒の増分です。カウンターでなければ --column %1=level を指定してください。</translation>
    </message>
    <message>
        <source>%1 of the whole run&apos;s transactions failed or were skipped; how many of this part&apos;s is not known.</source>
        <translation>実行全体ではトランザクションの %1 が失敗またはスキップされました。この部分での数は不明です。</translation>
    </message>
    <message>
        <source>Expand (%1 more)</source>
        <translation>拡大（他 %1 件）</translation>
    </message>
    <message>
        <source>Direction of the metric</source>
        <translation>指標の向き</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>向きなし</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>高いほど良い</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>低いほど良い</translation>
    </message>
    <message>
        <source>Margin (%):</source>
        <translation>マージン (%):</translation>
    </message>
    <message>
        <source>set a direction</source>
        <translation>向きの設定</translation>
    </message>
    <message>
        <source>Runs that gained files: %1.</source>
        <translation>ファイルが追加された実行: %1。</translation>
    </message>
    <message>
        <source>%1 was edited from %2.</source>
        <translation>%1 は %2 から編集されました。</translation>
    </message>
    <message>
        <source>%1 was typed in.</source>
        <translation>%1 は手入力されました。</translation>
    </message>
    <message>
        <source>edit a figure</source>
        <translation>数値の編集</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Last column of the log:</source>
        <translation>ログの最後の列:</translation>
    </message>
    <message>
        <source>schedule lag</source>
        <translation>スケジュール遅延</translation>
    </message>
    <message>
        <source>retries</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Connections:</source>
        <translation>接続:</translation>
    </message>
    <message>
        <source>one for each transaction (-C)</source>
        <translation>トランザクションごと (-C)</translation>
    </message>
    <message>
        <source>one for each client</source>
        <translation>クライアントごと</translation>
    </message>
    <message>
        <source>For monitoring and server logs that do not name theirs.</source>
        <translation>タイムゾーンの記載がない監視データとサーバログに使います。</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>タイムゾーン(&amp;Z):</translation>
    </message>
    <message>
        <source>Columns of monitoring that rise, but are no counters. They are shown as they are.</source>
        <translation>増加するがカウンターではない監視データの列。そのまま表示されます。</translation>
    </message>
    <message>
        <source>No counters:</source>
        <translation>カウンターでない列:</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使う</translation>
    </message>
    <message>
        <source>The server logs and the monitoring join the runs that they overlap.</source>
        <translation>サーバログと監視データは、時間が重なる実行に結合されます。</translation>
    </message>
    <message>
        <source>%1 joins the runs that it overlaps.</source>
        <translation>%1 は時間が重なる実行に結合されます。</translation>
    </message>
    <message>
        <source>Run %1 joins the run of the study that it is a part of.</source>
        <translation>実行 %1 は、それが属するスタディ内の実行に結合されます。</translation>
    </message>
    <message>
        <source>scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>its time zone is not known; name it under Guesses</source>
        <translation>タイムゾーンが不明です。「推測」で指定してください</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>実行全体</translation>
    </message>
    <message>
        <source>The whole run. Drag to zoom, and double-click to see all.</source>
        <translation>実行全体です。ドラッグで拡大、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>方式:</translation>
    </message>
    <message>
        <source>range; or list, hash</source>
        <translation>range（または list, hash）</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Answers for this range</source>
        <translation>この範囲の回答</translation>
    </message>
    <message>
        <source>Adds the latency heat map, each script, WAL, CPU, disk and all monitoring.</source>
        <translation>レイテンシのヒートマップ、各スクリプト、WAL、CPU、ディスク、すべての監視データを追加します。</translation>
    </message>
    <message>
        <source>The time of day, for a single run whose clock is known.</source>
        <translation>時刻が分かっている単一の実行について、時刻を表示します。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>all scripts</source>
        <translation>すべてのスクリプト</translation>
    </message>
    <message>
        <source>Shows the whole runs again.</source>
        <translation>実行全体の表示に戻します。</translation>
    </message>
    <message>
        <source>Only %1 ×</source>
        <translation>%1 のみ ×</translation>
    </message>
    <message>
        <source>the figures of iostat have units; record them without -h and --human</source>
        <translation>iostat の数値に単位が付いています。-h と --human を付けずに記録してください</translation>
    </message>
    <message>
        <source>No stalls at %1 of %2 points; the rest is too slow or short to tell</source>
        <translation>%2 点中 %1 点でストールなし。残りは遅すぎるか短すぎて判断できません</translation>
    </message>
    <message>
        <source>the sync of a checkpoint (%1)</source>
        <translation>チェックポイントの同期 (%1)</translation>
    </message>
    <message>
        <source>a checkpoint (they run %1 of the time)</source>
        <translation>チェックポイント (全時間の %1 で実行)</translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3, with the unit, not &quot;%4&quot;</source>
        <translation>%1 は単位付きで %2 から %3 までです。「%4」は使えません</translation>
    </message>
    <message>
        <source>an experiment runs on emulated disks or on real ones, so its main sweep needs disks too</source>
        <translation>実験はエミュレートしたディスクか実ディスクのどちらかで実行するため、主スイープにも disks が必要です</translation>
    </message>
    <message>
        <source>[disk] describes emulated disks, so the experiment needs disks = 1 or more</source>
        <translation>[disk] はエミュレートするディスクの記述なので、実験には disks = 1 以上が必要です</translation>
    </message>
    <message>
        <source>disk.far_seek cannot be shorter than disk.near_seek</source>
        <translation>disk.far_seek は disk.near_seek より短くできません</translation>
    </message>
    <message>
        <source>tablespaces lie on emulated disks or in tablespace_dirs, not in both</source>
        <translation>テーブル空間はエミュレートしたディスクか tablespace_dirs のどちらか一方に置きます</translation>
    </message>
    <message>
        <source>%1 disks for fewer tablespaces, where some would stay empty</source>
        <translation>テーブル空間より多い %1 台のディスク（一部が空のままになります）</translation>
    </message>
    <message>
        <source>an existing server cannot be put on emulated disks</source>
        <translation>既存のサーバーはエミュレートしたディスクに置けません</translation>
    </message>
    <message>
        <source>the emulated disks can take %1 GB of memory, and only %2 GB is available; lower disks or disk.size</source>
        <translation>エミュレートするディスクは %1 GB のメモリを使う可能性がありますが、空きは %2 GB です。disks か disk.size を減らしてください</translation>
    </message>
    <message>
        <source>It cannot run here: %1.</source>
        <translation>ここでは実行できません: %1。</translation>
    </message>
    <message>
        <source>A new cluster, on emulated disks: %1.</source>
        <translation>新しいクラスタ。エミュレートするディスクの数: %1。</translation>
    </message>
    <message>
        <source>an emulated disk did not start: %1</source>
        <translation>エミュレートしたディスクが起動しませんでした: %1</translation>
    </message>
    <message>
        <source>mkfs.xfs failed: %1</source>
        <translation>mkfs.xfs が失敗しました: %1</translation>
    </message>
    <message>
        <source>root (use sudo)</source>
        <translation>root 権限（sudo を使ってください）</translation>
    </message>
    <message>
        <source>packages that are not installed (apt install %1)</source>
        <translation>未インストールのパッケージ（apt install %1）</translation>
    </message>
    <message>
        <source>%1, which is not there</source>
        <translation>存在しない %1</translation>
    </message>
    <message>
        <source>emulated disks need %1</source>
        <translation>ディスクのエミュレートには %1 が必要です</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>、および</translation>
    </message>
    <message>
        <source>the emulated disks cannot be slowed down (%1)</source>
        <translation>エミュレートしたディスクを遅くできません（%1）</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>エミュレート</translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation>%1（エミュレート）</translation>
    </message>
    <message>
        <source>disk %1</source>
        <translation>ディスク %1</translation>
    </message>
    <message>
        <source>%1: disk 1, and the others lighter</source>
        <translation>%1: ディスク 1、他は淡色</translation>
    </message>
    <message>
        <source>disk queue</source>
        <translation>ディスクのキュー</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>size of a write</source>
        <translation>書き込みのサイズ</translation>
    </message>
    <message>
        <source>Tick Calibrate on my runs to see the model beside them.</source>
        <translation>自分の実行での較正を有効にすると、モデルを並べて表示します。</translation>
    </message>
    <message>
        <source>%1 stalled</source>
        <translation>ストール %1</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Model and measurement</source>
        <translation>モデルと測定</translation>
    </message>
    <message>
        <source>a context each (modelled)</source>
        <translation>個別のコンテキスト（モデル）</translation>
    </message>
    <message>
        <source>solid bars are measured</source>
        <translation>塗りつぶしの棒は測定値</translation>
    </message>
    <message>
        <source>With a context each, the rate is that of the bar above, times the model&apos;s gain.</source>
        <translation>個別のコンテキストの値は、上の棒の値にモデルの増分を掛けたものです。</translation>
    </message>
    <message>
        <source>no flushing</source>
        <translation>フラッシュなし</translation>
    </message>
    <message>
        <source>flush after %1</source>
        <translation>%1 ページごとにフラッシュ</translation>
    </message>
    <message>
        <source>Seek between data and WAL (ms)</source>
        <translation>データと WAL の間のシーク (ms)</translation>
    </message>
    <message>
        <source>The model has only the disk&apos;s description and the start of one run. It is within %1 of each measured mean, and right about stalls in %2 of %3 set-ups.</source>
        <translation>モデルが使うのはディスクの記述と 1 回の実行の冒頭だけです。各測定平均との差は %1 以内で、ストールの有無は %3 構成中 %2 構成で一致します。</translation>
    </message>
    <message>
        <source>Model output, not a measurement. Exact: what the server does with these dirty pages. Fitted: the constants were chosen to give it, so it is no evidence. Predicted: it follows from the model, which was tested on emulated disks only.</source>
        <translation>モデルの出力であり、測定値ではありません。厳密: これらのダーティページに対するサーバーの動作。当てはめ: この値になるよう定数を選んだため、根拠にはなりません。予測: モデルから導かれた値で、モデルはエミュレートしたディスクでのみ検証されています。</translation>
    </message>
    <message>
        <source>%1, on emulated disks: %2</source>
        <translation>%1、エミュレートしたディスク: %2</translation>
    </message>
    <message>
        <source>%1, predicted: %2</source>
        <translation>%1、予測: %2</translation>
    </message>
    <message>
        <source>the loop device %1 cannot be set up (%2)</source>
        <translation>ループデバイス %1 を設定できません（%2）</translation>
    </message>
    <message>
        <source>%1 cannot be mounted as XFS (%2)</source>
        <translation>%1 を XFS としてマウントできません（%2）</translation>
    </message>
    <message>
        <source>it ran on emulated disks, which only benchscope run makes</source>
        <translation>benchscope run だけが作れるエミュレートしたディスクで実行されました</translation>
    </message>
    <message>
        <source>What tablespaces cost</source>
        <translation>テーブル空間のコスト</translation>
    </message>
    <message>
        <source>No run stalled: these disks keep up with the checkpoints.</source>
        <translation>ストールした実行はありません。このディスクはチェックポイントに追いついています。</translation>
    </message>
    <message>
        <source>No checkpoint fell inside these runs, and tablespaces matter mostly during one.</source>
        <translation>これらの実行中にチェックポイントはありませんでした。テーブル空間が効くのは主にチェックポイント中です。</translation>
    </message>
    <message>
        <source>the same tps</source>
        <translation>tps が同じ</translation>
    </message>
    <message>
        <source>%1 the tps</source>
        <translation>tps が %1</translation>
    </message>
    <message>
        <source>%1 more tps</source>
        <translation>tps が %1 増加</translation>
    </message>
    <message>
        <source>%1 less tps</source>
        <translation>tps が %1 減少</translation>
    </message>
    <message>
        <source>Measured: with %1 in it, the disk&apos;s writes go from %2 to %3 kB, and its queue from %4 to %5 requests.</source>
        <translation>測定: %1 で共有すると、ディスクへの書き込みは %2 kB から %3 kB に、キューは %4 件から %5 件になります。</translation>
    </message>
    <message>
        <source>Against %3, %1 give %2 on one disk, and %4 on %5</source>
        <translation>%3 と比べて %1 では、1 台のディスクで%2、%5 で%4</translation>
    </message>
    <message>
        <source>Against %3, %1 give %2 on one disk, and by the model %4 on %5</source>
        <translation>%3 と比べて %1 では、1 台のディスクで%2、モデルによれば %5 で%4</translation>
    </message>
    <message>
        <source>A checkpoint gathers the pages that it writes in one list for all tablespaces, the writeback context, and sends it to disk every %1 pages.</source>
        <translation>チェックポイントは書いたページを全テーブル空間で共通のリスト（ライトバックコンテキスト）に集め、%1 ページごとにディスクへ送ります。</translation>
    </message>
    <message>
        <source>Modelled: a context for each tablespace would give %1 on one disk, and %2 on %3.</source>
        <translation>モデル: テーブル空間ごとのコンテキストなら、1 台のディスクで%1、%3 で%2 となります。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>emulated disks</source>
        <translation>エミュレートしたディスク</translation>
    </message>
    <message>
        <source>The disks are emulated.</source>
        <translation>ディスクはエミュレートです。</translation>
    </message>
    <message>
        <source>The disks are emulated, with seeks of %1 to %2 ms and %3 MB/s.</source>
        <translation>ディスクはエミュレートで、シークは %1〜%2 ms、転送は %3 MB/s です。</translation>
    </message>
    <message>
        <source>modelled tps</source>
        <translation>モデルの tps</translation>
    </message>
    <message>
        <source>error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>model beside my runs</source>
        <translation>モデルと自分の実行</translation>
    </message>
    <message>
        <source>Slow disks</source>
        <translation>遅いディスク</translation>
    </message>
    <message>
        <source>What do tablespaces cost on slow, emulated disks? It needs root.</source>
        <translation>エミュレートした遅いディスクで、テーブル空間のコストは？ root 権限が必要です。</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .csv, .html, .txt, .md, .json, .folded, .sh or .toml.</source>
        <translation>書き出すファイル: .png、.svg、.pdf、.csv、.html、.txt、.md、.json、.folded、.sh、.toml。</translation>
    </message>
    <message>
        <source>Marks these functions in the flame graph; a whole name adds its cost along the sweep.</source>
        <translation>フレームグラフでこれらの関数を強調します。完全な名前なら、スイープに沿ったコストも示します。</translation>
    </message>
    <message>
        <source>no run has both a date and a result; give a table a column &quot;date&quot;, or name what orders the runs with --along PARAM; these vary: %1</source>
        <translation>日付と結果の両方を持つ実行がありません。表に列「date」を加えるか、実行の順序を --along PARAM で指定してください。変化するもの: %1</translation>
    </message>
    <message>
        <source>--fail-on tripped: the verdict on %1 is %2</source>
        <translation>--fail-on が作動しました: %1 の判定は %2 です</translation>
    </message>
    <message>
        <source>--fail-on cannot trip, because no series has %1 results before its newest</source>
        <translation>最新の結果の前に %1 件の結果を持つ系列がないため、--fail-on は作動できません</translation>
    </message>
    <message>
        <source>What puts the runs in order, such as commit; by default their date.</source>
        <translation>実行の順序を決めるもの (commit など)。既定は日付です。</translation>
    </message>
    <message>
        <source>The metric to follow, such as p99_ms; by default tps.</source>
        <translation>追跡する指標 (p99_ms など)。既定は tps です。</translation>
    </message>
    <message>
        <source>Exit with status 1 if the newest, against the level before it, is slower, unknown or faster.</source>
        <translation>最新の結果が直前の水準に対して slower、unknown、faster のいずれか (指定したもの) なら、終了ステータス 1 で終了します。</translation>
    </message>
    <message>
        <source>Say when the level of a metric changed, and by how much.</source>
        <translation>指標の水準がいつ、どれだけ変わったかを示します。</translation>
    </message>
    <message>
        <source>To see where the time goes:</source>
        <translation>時間の使われ方を見るには:</translation>
    </message>
    <message>
        <source>give --source or --bindir; an experiment&apos;s [builds] can have both kinds</source>
        <translation>--source か --bindir のどちらかを指定してください。実験の [builds] には両方を書けます</translation>
    </message>
    <message>
        <source>Builds PostgreSQL from this git repository, which is not changed.</source>
        <translation>この git リポジトリから PostgreSQL をビルドします。リポジトリは変更されません。</translation>
    </message>
    <message>
        <source>The commit to build; by default HEAD. If it is repeated, the first is the baseline.</source>
        <translation>ビルドするコミット。既定は HEAD です。複数指定すると、最初のものが基準になります。</translation>
    </message>
    <message>
        <source>Compares the commit with and without this patch. May be repeated, for a series.</source>
        <translation>このパッチの有無でコミットを比較します。一連のパッチには複数回指定できます。</translation>
    </message>
    <message>
        <source>Adds a run under perf to each point, for why and the flame graph.</source>
        <translation>why とフレームグラフのために、各点に perf 下での実行を追加します。</translation>
    </message>
    <message>
        <source>the sides have no statements, waits, counters or functions to compare. %1</source>
        <translation>比較できる文、待機、カウンター、関数がありません。%1</translation>
    </message>
    <message>
        <source>there is no function to follow. %1</source>
        <translation>追跡できる関数がありません。%1</translation>
    </message>
    <message>
        <source>no line has profiles, with their transactions, at two values of &quot;%1&quot;</source>
        <translation>「%1」の 2 つの値でトランザクション数付きのプロファイルを持つ系列がありません</translation>
    </message>
    <message>
        <source>name the sides with --by PARAM, or a sweep with --x PARAM; these vary: %1</source>
        <translation>--by PARAM で比較対象を、または --x PARAM でスイープを指定してください。変化するもの: %1</translation>
    </message>
    <message>
        <source>give --by or --x, not both</source>
        <translation>--by と --x はどちらか一方だけを指定してください</translation>
    </message>
    <message>
        <source>Say what a transaction costs more on one side, or which functions grow along a sweep.</source>
        <translation>一方でトランザクションのコストが増えている箇所、またはスイープに沿って増える関数を示します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one value, so there are no sides; these vary: %2</source>
        <translation>「%1」の値は 1 つだけなので比較できません。変化するもの: %2</translation>
    </message>
    <message>
        <source>no other value of &quot;%1&quot; was run at a point of the baseline &quot;%2&quot;</source>
        <translation>基準「%2」の点で実行された「%1」の別の値がありません</translation>
    </message>
    <message>
        <source>the runs have come without the stacks of their profiles, which only their study holds</source>
        <translation>実行にプロファイルのスタックが含まれていません。スタックはスタディだけが保持しています</translation>
    </message>
    <message>
        <source>Waiting for another Benchscope, so that no build overlaps a measurement</source>
        <translation>ビルドと測定が重ならないよう、別の Benchscope を待っています</translation>
    </message>
    <message>
        <source>%1 was built, but installed no server; the log is %2</source>
        <translation>%1 はビルドされましたが、サーバーがインストールされませんでした。ログは %2 です</translation>
    </message>
    <message>
        <source>a profile needs perf, which is not installed (apt install linux-perf)</source>
        <translation>プロファイルには perf が必要ですが、インストールされていません (apt install linux-perf)</translation>
    </message>
    <message>
        <source>perf may not record here (%1); run as root or, with kernel.perf_event_paranoid at 2 or less, as the server&apos;s own user</source>
        <translation>ここでは perf で記録できません (%1)。root で実行するか、kernel.perf_event_paranoid を 2 以下にしてサーバーのユーザーで実行してください</translation>
    </message>
    <message>
        <source>building from source needs %1 (apt install git make gcc libc6-dev patch bison flex perl ccache)</source>
        <translation>ソースからのビルドには %1 が必要です (apt install git make gcc libc6-dev patch bison flex perl ccache)</translation>
    </message>
    <message>
        <source>a patch can have at most %1 MB</source>
        <translation>パッチは最大 %1 MB です</translation>
    </message>
    <message>
        <source>git cannot read this as a repository (%1)</source>
        <translation>git はこれをリポジトリとして読めません (%1)</translation>
    </message>
    <message>
        <source>the repository has no commit &quot;%1&quot;</source>
        <translation>リポジトリにコミット「%1」がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no source of PostgreSQL: it has no configure with a PACKAGE_VERSION</source>
        <translation>「%1」は PostgreSQL のソースではありません。PACKAGE_VERSION を持つ configure がありません</translation>
    </message>
    <message>
        <source>this is no patch that git or patch can read (%1)</source>
        <translation>これは git や patch が読めるパッチではありません (%1)</translation>
    </message>
    <message>
        <source>the patch is already in commit %1, at %2</source>
        <translation>パッチはすでにコミット %1 に含まれています (%2)</translation>
    </message>
    <message>
        <source>the patch does not apply to commit %1, at %2</source>
        <translation>パッチをコミット %1 に適用できません (%2)</translation>
    </message>
    <message>
        <source>Building %1: %2</source>
        <translation>%1 をビルド中: %2</translation>
    </message>
    <message>
        <source>%1 cannot be built (%2)</source>
        <translation>%1 をビルドできません (%2)</translation>
    </message>
    <message>
        <source>%1 does not compile (%2)</source>
        <translation>%1 をコンパイルできません (%2)</translation>
    </message>
    <message>
        <source>%1; the log is %2</source>
        <translation>%1。ログは %2 です</translation>
    </message>
    <message>
        <source>%1 needs a source: the folder of a git clone of PostgreSQL</source>
        <translation>%1 には source (PostgreSQL の git クローンのフォルダー) が必要です</translation>
    </message>
    <message>
        <source>patches go onto one revision; name other builds under [builds]</source>
        <translation>パッチは 1 つのリビジョンに適用します。ほかのビルドは [builds] に書いてください</translation>
    </message>
    <message>
        <source>a build has no key &quot;%1&quot;</source>
        <translation>ビルドにキー「%1」はありません</translation>
    </message>
    <message>
        <source>an experiment has a source or [builds], not both</source>
        <translation>実験には source か [builds] のどちらか一方だけを書けます</translation>
    </message>
    <message>
        <source>repeats = &quot;auto&quot; goes on until a verdict, and so needs two builds or settings to compare</source>
        <translation>repeats = &quot;auto&quot; は判定が出るまで続けるので、比較する 2 つのビルドか設定が必要です</translation>
    </message>
    <message>
        <source>%1, profile</source>
        <translation>%1、プロファイル</translation>
    </message>
    <message>
        <source>Changes that are not committed are not built; give them as a patch.</source>
        <translation>コミットされていない変更はビルドされません。パッチとして指定してください。</translation>
    </message>
    <message>
        <source>builds from source run in throw-away clusters, and not with --dsn</source>
        <translation>ソースからのビルドは使い捨てクラスターで実行します。--dsn とは併用できません</translation>
    </message>
    <message>
        <source>only a server on this machine can be profiled; run Benchscope there</source>
        <translation>プロファイルできるのはこのマシン上のサーバーだけです。サーバーのマシンで Benchscope を実行してください</translation>
    </message>
    <message>
        <source>%1 is built from %2: %3.</source>
        <translation>%1 は %2 からビルドされます: %3。</translation>
    </message>
    <message>
        <source>%1 was built from %2: %3.</source>
        <translation>%1 は %2 からビルド済みです: %3。</translation>
    </message>
    <message>
        <source>perf records the backends of this run.</source>
        <translation>この実行のバックエンドを perf が記録します。</translation>
    </message>
    <message>
        <source>Building comes first, and takes minutes the first time.</source>
        <translation>最初にビルドを行います。初回は数分かかります。</translation>
    </message>
    <message>
        <source>Points without a verdict then get more, up to %1 repeats.</source>
        <translation>その後、判定の出ない点は最大 %1 回まで繰り返します。</translation>
    </message>
    <message>
        <source>perf failed: %1</source>
        <translation>perf が失敗しました: %1</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>%1 of all, %2</source>
        <translation>全体の %1、%2</translation>
    </message>
    <message>
        <source>on the other side: %1</source>
        <translation>もう一方: %1</translation>
    </message>
    <message>
        <source>only on this side</source>
        <translation>こちら側のみ</translation>
    </message>
    <message>
        <source>results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>level (fitted)</source>
        <translation>水準 (当てはめ)</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Shows the %1 of %2 series that change most.</source>
        <translation>%2 系列のうち、変化の大きい %1 系列を表示しています。</translation>
    </message>
    <message>
        <source>%1 in “%2”, of %3</source>
        <translation>「%2」に %1 (全体 %3)</translation>
    </message>
    <message>
        <source>No function clearly differs between %1 and %2</source>
        <translation>%1 と %2 の間で明確に差のある関数はありません</translation>
    </message>
    <message>
        <source>No function of this profile has a name</source>
        <translation>このプロファイルには名前のある関数がありません</translation>
    </message>
    <message>
        <source>%1 takes the most time itself: %2 of all</source>
        <translation>自身の時間が最も長いのは %1 です: 全体の %2</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>時間の使われ方</translation>
    </message>
    <message>
        <source>Red costs more than in the other graph, and is deepest where that has none; blue costs less; grey shows no clear gap.</source>
        <translation>赤はもう一方のグラフよりコストが高く、もう一方にないものが最も濃くなります。青はコストが低く、灰色は明確な差がありません。</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>with callees</source>
        <translation>呼び出し先込み</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>other side</source>
        <translation>もう一方</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>差</translation>
    </message>
    <message>
        <source>exponent %1</source>
        <translation>指数 %1</translation>
    </message>
    <message>
        <source>Choose a function to see its cost along the sweep.</source>
        <translation>関数を選ぶと、スイープに沿ったコストを表示します。</translation>
    </message>
    <message>
        <source>%1, with its callees</source>
        <translation>%1 (呼び出し先込み)</translation>
    </message>
    <message>
        <source>the profile has more frames than the limit of %1</source>
        <translation>プロファイルのフレーム数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the profile has no samples</source>
        <translation>プロファイルにサンプルがありません</translation>
    </message>
    <message>
        <source>the line is neither a sample nor a whole frame of perf script; the profile is damaged or cut off</source>
        <translation>この行は perf script のサンプルでも完全なフレームでもありません。プロファイルが壊れているか途中で切れています</translation>
    </message>
    <message>
        <source>the stack does not end in a count; the profile is damaged or cut off</source>
        <translation>スタックが件数で終わっていません。プロファイルが壊れているか途中で切れています</translation>
    </message>
    <message>
        <source>the stack has two counts, as in a difference of profiles; give the two profiles themselves</source>
        <translation>プロファイルの差分のように、スタックに件数が 2 つあります。2 つのプロファイルそのものを指定してください</translation>
    </message>
    <message>
        <source>%1 must be a number above 0</source>
        <translation>%1 は 0 より大きい数でなければなりません</translation>
    </message>
    <message>
        <source>the profile fits no one result; give it the name of its result&apos;s file, or a folder with that file alone</source>
        <translation>プロファイルに対応する結果が 1 つに決まりません。結果のファイルと同じ名前にするか、そのファイルだけのフォルダーに置いてください</translation>
    </message>
    <message>
        <source>its dates may have the day or the month first; write them as 2026-03-04</source>
        <translation>日付が日と月のどちらで始まるか分かりません。2026-03-04 の形で書いてください</translation>
    </message>
    <message>
        <source>it only numbers the rows, or gives no day</source>
        <translation>行の番号にすぎないか、日付がありません</translation>
    </message>
    <message>
        <source>functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>No clear gap between %1 and %2</source>
        <translation>%1 と %2 の間に明確な差はありません</translation>
    </message>
    <message>
        <source>for each transaction</source>
        <translation>トランザクションあたり</translation>
    </message>
    <message>
        <source>The runs carry no gap in: %1.</source>
        <translation>差が確認できないもの: %1。</translation>
    </message>
    <message>
        <source>No point has a profile on both sides, so no function is named. Run with --profile, or import perf script&apos;s output or folded stacks beside each result.</source>
        <translation>両側にプロファイルがある点がないため、関数は示せません。--profile を付けて実行するか、各結果と一緒に perf script の出力か折り畳みスタックを取り込んでください。</translation>
    </message>
    <message>
        <source>These are the %1 of %2 points with the widest gaps; --where chooses others.</source>
        <translation>%2 点のうち差の大きい %1 点です。ほかの点は --where で選べます。</translation>
    </message>
    <message>
        <source>A transaction takes %1 at %2, and %3 at %4.</source>
        <translation>トランザクションは %2 で %1、%4 で %3 かかります。</translation>
    </message>
    <message>
        <source>No function clearly grows with %1</source>
        <translation>%1 とともに明確に増える関数はありません</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>%1 grows fastest with %2, with an exponent of %3: from %4 to %5 a transaction</source>
        <translation>%2 とともに最も速く増えるのは %1 で、指数は %3 です: トランザクションあたり %4 から %5 へ</translation>
    </message>
    <message>
        <source>An exponent is a measurement, and no complexity: work that is done once for each unit often shows 1.1 to 1.5, as the caches fill. A cost includes the function&apos;s callees.</source>
        <translation>指数は測定値であり、計算量ではありません。単位ごとに 1 回の処理でも、キャッシュが埋まるにつれて 1.1 から 1.5 になることがよくあります。コストには呼び出し先が含まれます。</translation>
    </message>
    <message>
        <source>there is nothing to write. %1</source>
        <translation>書き出すものがありません。%1</translation>
    </message>
    <message>
        <source>%1 of the added CPU time is in %2, which takes %3 a transaction against %4.</source>
        <translation>増えた CPU 時間の %1 は %2 にあり、トランザクションあたり %3 (比較対象は %4) かかっています。</translation>
    </message>
    <message>
        <source>Code layout may explain an effect this small: any change moves the code in the binary, which can be worth up to 3%.</source>
        <translation>これほど小さな効果はコード配置で説明できる可能性があります。どんな変更でもバイナリ内のコードが動き、最大 3% の差になり得ます。</translation>
    </message>
    <message>
        <source>Believe it if a profile names a function that the change touches.</source>
        <translation>変更に関係する関数をプロファイルが示すなら信頼できます。</translation>
    </message>
    <message>
        <source>Where repeats were added as the results came, the interval is wider, and holds however often one looks.</source>
        <translation>結果を見ながら繰り返しを追加した点では、区間は広くなり、何度確認しても成り立ちます。</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 に</translation>
    </message>
    <message>
        <source>%1 fell by %2 %3, from %4 to %5</source>
        <translation>%3 %1 が %2 低下しました (%4 から %5 へ)</translation>
    </message>
    <message>
        <source>%1 rose by %2 %3, from %4 to %5</source>
        <translation>%3 %1 が %2 上昇しました (%4 から %5 へ)</translation>
    </message>
    <message>
        <source>The newest (%1) has no result, which counts as slower</source>
        <translation>最新 (%1) には結果がなく、遅くなったものとして扱います</translation>
    </message>
    <message>
        <source>Too few results to date a change (%1 of %2): %3 is near %4</source>
        <translation>変化の時期を特定するには結果が足りません (%2 件中 %1 件): %3 は %4 前後です</translation>
    </message>
    <message>
        <source>No change of level from %1 to %2: %3 stays near %4</source>
        <translation>%1 から %2 まで水準の変化はありません: %3 は %4 前後のままです</translation>
    </message>
    <message>
        <source>The commit stayed %1, so the cause lies outside the code.</source>
        <translation>コミットは %1 のままなので、原因はコードの外にあります。</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) lie far from their level, and count for no change.</source>
        <translation>
            <numerusform>%n 件の結果は水準から大きく外れており、変化とは見なしません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The series ends with %1. Runs on another machine or with other settings do not go on with it.</source>
        <translation>この系列は %1 で終わります。別のマシンや別の設定での実行は、この系列には続きません。</translation>
    </message>
    <message>
        <source>No change of level in any of the %1 series</source>
        <translation>%1 系列のいずれにも水準の変化はありません</translation>
    </message>
    <message>
        <source>from</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>to</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>first commit</source>
        <translation>最初のコミット</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 サンプル</translation>
    </message>
    <message>
        <source>share of the samples (%)</source>
        <translation>サンプルの割合 (%)</translation>
    </message>
    <message>
        <source>%1 a transaction</source>
        <translation>トランザクションあたり %1</translation>
    </message>
    <message>
        <source>%1 comes to %2 a transaction with %3, against %4 with %5</source>
        <translation>トランザクションあたりの %1 は %3 で %2、%5 で %4 です</translation>
    </message>
    <message>
        <source>%1 takes %2 a transaction with %3, against %4 with %5</source>
        <translation>%1 はトランザクションあたり %3 で %2、%5 で %4 かかります</translation>
    </message>
    <message>
        <source>The server is stripped of its symbols, so %1 of the frames are unknown, and count for their callers. Install its debug symbols, or use a build of your own.</source>
        <translation>サーバーのシンボルが取り除かれているため、フレームの %1 が不明で、呼び出し元に計上されます。デバッグシンボルをインストールするか、自分でビルドしたものを使ってください。</translation>
    </message>
    <message>
        <source>%1 of the stacks do not reach the server&apos;s main loop, so callers are missing. Build with -fno-omit-frame-pointer, or record with --call-graph dwarf.</source>
        <translation>スタックの %1 がサーバーのメインループに届かず、呼び出し元が欠けています。-fno-omit-frame-pointer でビルドするか、--call-graph dwarf で記録してください。</translation>
    </message>
    <message>
        <source>Not every profile saw the kernel, so its time is left out of all.</source>
        <translation>カーネルを含まないプロファイルがあるため、すべてからカーネルの時間を除いています。</translation>
    </message>
    <message>
        <source>Only shares are known, as the profiles lack their transactions or count different things. Import each beside pgbench&apos;s output.</source>
        <translation>プロファイルにトランザクション数がないか、数えているものが異なるため、割合しか分かりません。それぞれを pgbench の出力と一緒に取り込んでください。</translation>
    </message>
    <message>
        <source>Folded stacks do not say how long a sample is; --set period_ns=N gives times.</source>
        <translation>折り畳みスタックには 1 サンプルの長さがありません。--set period_ns=N で時間になります。</translation>
    </message>
    <message>
        <source>No run has a profile. Run with --profile, or import perf script&apos;s output or folded stacks beside a result.</source>
        <translation>プロファイルを持つ実行がありません。--profile を付けて実行するか、結果と一緒に perf script の出力か折り畳みスタックを取り込んでください。</translation>
    </message>
    <message>
        <source>Other programs took %1 of the machine&apos;s CPU time.</source>
        <translation>ほかのプログラムがマシンの CPU 時間の %1 を使っていました。</translation>
    </message>
    <message>
        <source>Stop them, and run again.</source>
        <translation>それらを止めて、もう一度実行してください。</translation>
    </message>
    <message>
        <source>Profiles as folded stacks</source>
        <translation>プロファイル (折り畳みスタック)</translation>
    </message>
    <message>
        <source>Click for the flame graph.</source>
        <translation>クリックするとフレームグラフを表示します。</translation>
    </message>
    <message>
        <source>Repository:</source>
        <translation>リポジトリ:</translation>
    </message>
    <message>
        <source>Choose a Git Clone of PostgreSQL</source>
        <translation>PostgreSQL の git クローンを選択</translation>
    </message>
    <message>
        <source>Commit:</source>
        <translation>コミット:</translation>
    </message>
    <message>
        <source>Patches:</source>
        <translation>パッチ:</translation>
    </message>
    <message>
        <source>Choose the Patches</source>
        <translation>パッチを選択</translation>
    </message>
    <message>
        <source>Emulated disks:</source>
        <translation>エミュレートするディスク:</translation>
    </message>
    <message>
        <source>Profile:</source>
        <translation>プロファイル:</translation>
    </message>
    <message>
        <source>one more run, under perf</source>
        <translation>perf 下でもう 1 回実行</translation>
    </message>
    <message>
        <source>choose the folder of your git clone of PostgreSQL</source>
        <translation>PostgreSQL の git クローンのフォルダーを選んでください</translation>
    </message>
    <message>
        <source>choose a patch, or give two commits</source>
        <translation>パッチを選ぶか、コミットを 2 つ指定してください</translation>
    </message>
    <message>
        <source>A patch</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>Does a patch make PostgreSQL faster or slower, and where?</source>
        <translation>パッチで PostgreSQL は速くなるか、遅くなるか。それはどこか?</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>a function, or a part of its name</source>
        <translation>関数名またはその一部</translation>
    </message>
    <message>
        <source>Profile of:</source>
        <translation>プロファイル:</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>比較対象:</translation>
    </message>
    <message>
        <source>Search:</source>
        <translation>検索:</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Next, for a chart to attach:</source>
        <translation>次に、添付するグラフを作るには:</translation>
    </message>
    <message>
        <source>The newest (%1) stands out: %2, or %3 against the level before it</source>
        <translation>最新 (%1) は水準から外れています: %2 で、直前の水準に対して %3</translation>
    </message>
    <message>
        <source>The newest (%1) is within the noise: %2, or %3 against the level before it</source>
        <translation>最新 (%1) はノイズの範囲内です: %2 で、直前の水準に対して %3</translation>
    </message>
    <message>
        <source>The cause most likely lies in the commits %1..%2.</source>
        <translation>原因はおそらくコミット %1..%2 の範囲にあります。</translation>
    </message>
    <message>
        <source>%1; it also takes &quot;auto&quot;</source>
        <translation>%1 (&quot;auto&quot; も指定できます)</translation>
    </message>
    <message>
        <source>name an experiment: a .toml file, pgbench scripts (.sql), or one of %1</source>
        <translation>実験を指定してください: .toml ファイル、pgbench スクリプト (.sql)、または %1 のいずれか</translation>
    </message>
    <message>
        <source>Runs experiments: .toml files, scripts as FILE.sql@WEIGHT, those of a study, or the presets %1.</source>
        <translation>実験を実行します: .toml ファイル、FILE.sql@WEIGHT 形式のスクリプト、スタディ内の実験、またはプリセット %1。</translation>
    </message>
    <message>
        <source>With --dsn, runs on the tables of that database; it creates, drops and vacuums nothing.</source>
        <translation>--dsn のデータベースのテーブルで実行します。作成、削除、VACUUM は行いません。</translation>
    </message>
    <message>
        <source>a run in place makes nothing, so it can have no schema, setup or template</source>
        <translation>その場での実行は何も作らないため、schema、setup、template は指定できません</translation>
    </message>
    <message>
        <source>%1; a run has an empty database of its own, so make the tables with setup or setup_file, or use those of --dsn with --in-place, or a copy of them with --set template=DATABASE</source>
        <translation>%1。実行には専用の空のデータベースが使われます。setup か setup_file でテーブルを作るか、--in-place で --dsn のテーブルを使うか、--set template=DATABASE でそのコピーを使ってください</translation>
    </message>
    <message>
        <source>A copy of the database %1.</source>
        <translation>データベース %1 のコピー。</translation>
    </message>
    <message>
        <source>Experiment %1, with %2 (%3). It runs on your own tables, as they are.</source>
        <translation>実験 %1、%2 (%3) を使用。既存のテーブルをそのまま使って実行します。</translation>
    </message>
    <message>
        <source>In place:</source>
        <translation>その場で実行:</translation>
    </message>
    <message>
        <source>My database</source>
        <translation>自分のデータベース</translation>
    </message>
    <message>
        <source>How does my script do on my own tables?</source>
        <translation>自分のテーブルで、スクリプトの性能はどうか?</translation>
    </message>
    <message>
        <source>this is an archive of pg_dump; pg_restore -f FILE.sql turns it into SQL</source>
        <translation>これは pg_dump のアーカイブです。pg_restore -f FILE.sql で SQL に変換できます</translation>
    </message>
    <message>
        <source>psql restores %1, without owners and privileges.</source>
        <translation>psql が %1 を所有者と権限なしで復元します。</translation>
    </message>
    <message>
        <source>the dump names a database of its own; make it without --create</source>
        <translation>ダンプが独自のデータベースを指定しています。--create なしで作成してください</translation>
    </message>
    <message>
        <source>a template or a dump needs a database of its own: %1</source>
        <translation>テンプレートやダンプには専用のデータベースが必要です: %1</translation>
    </message>
    <message>
        <source>it ran on tables that the study does not hold</source>
        <translation>スタディに含まれないテーブルで実行されました</translation>
    </message>
    <message>
        <source>the runs are of one point, so nothing differs; export --chart flame shows its profile</source>
        <translation>実行は 1 点だけなので差はありません。プロファイルは export --chart flame で表示できます</translation>
    </message>
    <message>
        <source>No run has both a date and a result. -x names what else puts them in order.</source>
        <translation>日付と結果の両方を持つ実行がありません。ほかの順序は -x で指定できます。</translation>
    </message>
    <message>
        <source>In all, %1 takes %2 (%3), and %4 takes %5 (%6).</source>
        <translation>全体では、%1 が %2 (%3)、%4 が %5 (%6) です。</translation>
    </message>
    <message>
        <source>%1 short series are not joined, as they differ in %2.</source>
        <translation>%1 個の短い系列は %2 が異なるため、つなげていません。</translation>
    </message>
    <message>
        <source>If that does not matter, forget it with --drop.</source>
        <translation>重要でなければ、--drop で無視できます。</translation>
    </message>
    <message>
        <source>Mark how many partitions, or which rate, keep the latency within this time, such as 2ms.</source>
        <translation>レイテンシがこの時間 (例: 2ms) に収まるパーティション数またはレートを示します。</translation>
    </message>
    <message>
        <source>This is the built-in model; --ddl and --query ask a server.</source>
        <translation>これは組み込みモデルです。--ddl と --query を使うとサーバーに問い合わせます。</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>--%1 is for the built-in model; with --ddl, every kind of plan is tried on the build of --bindir</source>
        <translation>--%1 は組み込みモデル用です。--ddl では、--bindir のビルドですべての種類のプランを試します</translation>
    </message>
    <message>
        <source>SQL that makes the tables, such as what pg_dump -s writes.</source>
        <translation>テーブルを作る SQL (pg_dump -s の出力など)。</translation>
    </message>
    <message>
        <source>One statement on those tables, with its values written out.</source>
        <translation>それらのテーブルに対する 1 つの文。値は直接書きます。</translation>
    </message>
    <message>
        <source>The PostgreSQL build to ask; by default the installed one.</source>
        <translation>問い合わせる PostgreSQL のビルド。既定はインストール済みのものです。</translation>
    </message>
    <message>
        <source>Print the partitions that a query touches: on your own tables by asking a throw-away server, or by the built-in model.</source>
        <translation>クエリが触れるパーティションを表示します。自分のテーブルでは使い捨てサーバーに問い合わせ、それ以外は組み込みモデルを使います。</translation>
    </message>
    <message>
        <source>Next, to try a cure in seconds:</source>
        <translation>次に、修正を数秒で試すには:</translation>
    </message>
    <message>
        <source>Tries the set-up and each script or query once, lists all mistakes, and stores nothing.</source>
        <translation>セットアップと各スクリプトまたはクエリを 1 回ずつ試し、誤りをすべて列挙します。何も保存しません。</translation>
    </message>
    <message>
        <source>PostgreSQL %2 has no setting &quot;%1&quot;</source>
        <translation>PostgreSQL %2 に設定 &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>Checking on %1</source>
        <translation>%1 で確認中</translation>
    </message>
    <message>
        <source>%1: the set-up of the first point and each script work on %2.</source>
        <translation>%1: 最初の点のセットアップと各スクリプトは %2 で動作します。</translation>
    </message>
    <message>
        <source>%1: the set-up of the first point and each query work on %2.</source>
        <translation>%1: 最初の点のセットアップと各クエリは %2 で動作します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both a key and a variable; give the variable another name</source>
        <translation>&quot;%1&quot; がキーと変数の両方の名前になっています。変数に別の名前を付けてください</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>a table of keys is expected here, under [[%1]]</source>
        <translation>ここには [[%1]] の下のキーのテーブルが必要です</translation>
    </message>
    <message>
        <source>TOML wants text in quotes, and a list in brackets: %1</source>
        <translation>TOML では文字列を引用符で、リストを角括弧で囲みます: %1</translation>
    </message>
    <message>
        <source>between double quotes a backslash is an escape; put this text between &apos;&apos;&apos; and &apos;&apos;&apos;</source>
        <translation>二重引用符の中ではバックスラッシュはエスケープです。この文字列は &apos;&apos;&apos; と &apos;&apos;&apos; で囲んでください</translation>
    </message>
    <message>
        <source>%1 is given twice; give several values as a list in brackets</source>
        <translation>%1 が 2 回指定されています。複数の値は角括弧のリストで指定してください</translation>
    </message>
    <message>
        <source>queries are timed alone, so %1 is only for [[scripts]]</source>
        <translation>クエリは単独で計測されるため、%1 は [[scripts]] 専用です</translation>
    </message>
    <message>
        <source>queries run as simple or as prepared</source>
        <translation>クエリは simple または prepared で実行します</translation>
    </message>
    <message>
        <source>queries are timed alone, and so without [[scripts]], a profile, a search for the rate, transactions or load_hosts</source>
        <translation>クエリは単独で計測されるため、[[scripts]]、プロファイル、レートの探索、transactions、load_hosts とは併用できません</translation>
    </message>
    <message>
        <source>a search for the rate needs a limit, such as p99_ms = 10</source>
        <translation>レートの探索には p99_ms = 10 のような上限が必要です</translation>
    </message>
    <message>
        <source>a percentile needs log = &quot;transactions&quot; or &quot;sampled&quot;</source>
        <translation>パーセンタイルには log = &quot;transactions&quot; または &quot;sampled&quot; が必要です</translation>
    </message>
    <message>
        <source>a search for the rate goes without repeats = &quot;auto&quot;, a profile and transactions</source>
        <translation>レートの探索は repeats = &quot;auto&quot;、プロファイル、transactions とは併用できません</translation>
    </message>
    <message>
        <source>the experiment needs a [[scripts]] or a [[queries]] table</source>
        <translation>実験には [[scripts]] または [[queries]] テーブルが必要です</translation>
    </message>
    <message>
        <source>pgbench cannot warm up for a time before a number of transactions; set warmup = 0</source>
        <translation>pgbench はトランザクション数の指定と時間によるウォームアップを併用できません。warmup = 0 にしてください</translation>
    </message>
    <message>
        <source>backends that last one transaction cannot be profiled</source>
        <translation>1 トランザクションで終わるバックエンドはプロファイルできません</translation>
    </message>
    <message>
        <source>in the set-up SQL, %1</source>
        <translation>セットアップ SQL で、%1</translation>
    </message>
    <message>
        <source>a search for the rate has no key &quot;%1&quot;</source>
        <translation>レートの探索にキー &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>a search for the rate takes one limit</source>
        <translation>レートの探索に指定できる上限は 1 つです</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>%1 を使ってください</translation>
    </message>
    <message>
        <source>a server setting goes under [settings], and a name of your own under [variables]</source>
        <translation>サーバー設定は [settings] に、独自の名前は [variables] に書きます</translation>
    </message>
    <message>
        <source>a server setting is written settings.NAME, and a name of your own variables.NAME</source>
        <translation>サーバー設定は settings.NAME、独自の名前は variables.NAME と書きます</translation>
    </message>
    <message>
        <source>it is a key of the experiment, so move it above the first [table]</source>
        <translation>これは実験のキーなので、最初の [table] より上に移してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no server setting</source>
        <translation>&quot;%1&quot; はサーバー設定ではありません</translation>
    </message>
    <message>
        <source>a query has no key &quot;%1&quot;</source>
        <translation>クエリにキー &quot;%1&quot; はありません</translation>
    </message>
    <message>
        <source>a query needs a statement, as either sql or file</source>
        <translation>クエリには sql か file のどちらかで文を指定します</translation>
    </message>
    <message>
        <source>a query is one statement; what comes before it goes into setup or [settings]</source>
        <translation>クエリは 1 つの文です。その前に行うことは setup か [settings] に書いてください</translation>
    </message>
    <message>
        <source>two queries are named &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前のクエリが 2 つあります</translation>
    </message>
    <message>
        <source>the nearest valid name is &quot;%1&quot;</source>
        <translation>最も近い有効な名前は &quot;%1&quot; です</translation>
    </message>
    <message>
        <source>the choices are %1</source>
        <translation>選択肢は %1 です</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>%1 には %2 のいずれかを指定します。&quot;%3&quot; は使えません</translation>
    </message>
    <message>
        <source>a pooler keeps no prepared statement for one client; use query_mode = &quot;simple&quot;</source>
        <translation>プーラーはクライアントごとのプリペアド文を保持しません。query_mode = &quot;simple&quot; を使ってください</translation>
    </message>
    <message>
        <source>the run outran the time limit of %1 s</source>
        <translation>実行が制限時間 %1 秒を超えました</translation>
    </message>
    <message>
        <source>max_tries, which needs pgbench 15 or newer</source>
        <translation>pgbench 15 以降が必要な max_tries</translation>
    </message>
    <message>
        <source>%1 has no [quick] table, so it runs at its full length.</source>
        <translation>%1 には [quick] テーブルがないため、通常の長さで実行します。</translation>
    </message>
    <message>
        <source>After a warm-up, %1 executions are timed and as many explained. Each is rolled back.</source>
        <translation>ウォームアップの後、%1 回の実行を計測し、同じ回数 EXPLAIN します。いずれもロールバックします。</translation>
    </message>
    <message>
        <source>Runs: %1. Their time depends on the server.</source>
        <translation>実行回数: %1。所要時間はサーバー次第です。</translation>
    </message>
    <message>
        <source>The first has no fixed rate, and the results choose the rates of the others.</source>
        <translation>最初の実行は固定レートなしで、残りのレートは結果から決まります。</translation>
    </message>
    <message>
        <source>the server gave no plan for it</source>
        <translation>サーバーがプランを返しませんでした</translation>
    </message>
    <message>
        <source>in the query, %1</source>
        <translation>クエリで、%1</translation>
    </message>
    <message>
        <source>the query must be one statement</source>
        <translation>クエリは 1 つの文でなければなりません</translation>
    </message>
    <message>
        <source>write a value in place of $1; the prepared plans get the values as parameters</source>
        <translation>$1 の代わりに値を書いてください。プリペアドのプランではその値がパラメータになります</translation>
    </message>
    <message>
        <source>the server refuses the query: %1</source>
        <translation>サーバーがクエリを拒否しました: %1</translation>
    </message>
    <message>
        <source>Latency by throughput</source>
        <translation>スループット別のレイテンシ</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>%1 touched and %2 (%3)</source>
        <translation>対象 %1 個、%2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n 個のロック</numerusform>
        </translation>
    </message>
    <message>
        <source>Which partitions?</source>
        <translation>どのパーティション?</translation>
    </message>
    <message>
        <source>the touched partitions are lit</source>
        <translation>対象のパーティションは色付き</translation>
    </message>
    <message>
        <source>With other plans: %1.</source>
        <translation>ほかのプランでは: %1。</translation>
    </message>
    <message>
        <source>planning %1, execution %2</source>
        <translation>プラン作成 %1、実行 %2</translation>
    </message>
    <message>
        <source>These runs came without their plans, which only a study holds.</source>
        <translation>これらの実行にはプランがありません。プランはスタディにのみ保存されます。</translation>
    </message>
    <message>
        <source>The plan of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; のプラン</translation>
    </message>
    <message>
        <source>The plans of &quot;%1&quot; differ</source>
        <translation>&quot;%1&quot; のプランは異なります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same plan on both sides</source>
        <translation>&quot;%1&quot; のプランは両側で同じです</translation>
    </message>
    <message>
        <source>the steps that differ are marked</source>
        <translation>異なるステップは色付き</translation>
    </message>
    <message>
        <source>sibling partitions are folded</source>
        <translation>兄弟パーティションはまとめて表示</translation>
    </message>
    <message>
        <source>Shows the first %1 of %2 steps.</source>
        <translation>%2 ステップのうち最初の %1 個を表示しています。</translation>
    </message>
    <message>
        <source>Only the runs of [[queries]] have plans.</source>
        <translation>プランがあるのは [[queries]] の実行だけです。</translation>
    </message>
    <message>
        <source>asked for %1, made %2</source>
        <translation>指定 %1、実測 %2</translation>
    </message>
    <message>
        <source>holds at a rate of %1</source>
        <translation>レート %1 で上限内</translation>
    </message>
    <message>
        <source>No run has a fixed rate and a latency.</source>
        <translation>固定レートとレイテンシを持つ実行がありません。</translation>
    </message>
    <message>
        <source>limit: %1</source>
        <translation>上限: %1</translation>
    </message>
    <message>
        <source>modelled, with no server: every key is routed as a server routes it</source>
        <translation>モデル (サーバーなし): 各キーをサーバーと同じ方法で振り分け</translation>
    </message>
    <message>
        <source>the %1 is never closed</source>
        <translation>%1 が閉じられていません</translation>
    </message>
    <message>
        <source>of psql&apos;s commands only \gexec is understood, and not %1</source>
        <translation>psql のコマンドで使えるのは \gexec だけで、%1 は使えません</translation>
    </message>
    <message>
        <source>its query was timed alone, which only benchscope run does</source>
        <translation>クエリの単独計測は benchscope run でのみ行えます</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>Highest rate</source>
        <translation>最大レート</translation>
    </message>
    <message>
        <source>The lower rate of %1 missed the limit, so the latency is not steady.</source>
        <translation>より低いレート %1 で上限を超えたため、レイテンシは安定していません。</translation>
    </message>
    <message>
        <source>Run for longer%1, and look for stalls or other load.</source>
        <translation>より長く実行し%1、ストールやほかの負荷を確認してください。</translation>
    </message>
    <message>
        <source>%1 is %2 with %3 than with %4</source>
        <translation>%1 は %3 では %4 より %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s)</source>
        <translation>
            <numerusform>ほか %n 件も変化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no clear change in %n other(s)</source>
        <translation>
            <numerusform>ほかの %n 件に明確な変化なし</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 は %2 かかります</translation>
    </message>
    <message>
        <source>%1 is the slowest of %2: it takes %3, against %4 for %5</source>
        <translation>%2 件中 %1 が最も遅く %3 かかります (%5 は %4)</translation>
    </message>
    <message>
        <source>Its plan lacks %1.</source>
        <translation>プランに %1 がありません。</translation>
    </message>
    <message>
        <source>Its plan adds %1.</source>
        <translation>プランに %1 が加わっています。</translation>
    </message>
    <message>
        <source>Its plan has %1 in place of %2.</source>
        <translation>プランでは %2 の代わりに %1 が使われます。</translation>
    </message>
    <message>
        <source>Planning takes %1 and execution %2.</source>
        <translation>プラン作成に %1、実行に %2 かかります。</translation>
    </message>
    <message>
        <source>It scans %1 of %2 partitions.</source>
        <translation>%2 個中 %1 個のパーティションを走査します。</translation>
    </message>
    <message>
        <source>Planning takes %1, against %2.</source>
        <translation>プラン作成に %1 かかります (対して %2)。</translation>
    </message>
    <message>
        <source>Execution takes %1, against %2.</source>
        <translation>実行に %1 かかります (対して %2)。</translation>
    </message>
    <message>
        <source>It scans %1 of %2 partitions, against %3 of %4.</source>
        <translation>%2 個中 %1 個のパーティションを走査します (対して %4 個中 %3 個)。</translation>
    </message>
    <message>
        <source>planning (ms)</source>
        <translation>プラン作成 (ms)</translation>
    </message>
    <message>
        <source>execution (ms)</source>
        <translation>実行 (ms)</translation>
    </message>
    <message>
        <source>locks</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>The query uses no partitioned table, and holds %1</source>
        <translation>クエリはパーティションテーブルを使わず、%1を保持します</translation>
    </message>
    <message>
        <source>The query touches %1 of %2, and holds %3</source>
        <translation>クエリは %2のうち %1 個に触れ、%3を保持します</translation>
    </message>
    <message>
        <source>The server does not prepare it as &quot;%1&quot;: %2.</source>
        <translation>サーバーは &quot;%1&quot; を準備できません: %2。</translation>
    </message>
    <message>
        <source>It was prepared as &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; として準備しました。</translation>
    </message>
    <message>
        <source>Measured on a throw-away PostgreSQL %1, with only the rows that the DDL inserts.</source>
        <translation>使い捨ての PostgreSQL %1 で測定しました。行は DDL が挿入したものだけです。</translation>
    </message>
    <message>
        <source>%1 stays within %2 up to %3</source>
        <translation>%1 は %3 まで %2 以内です</translation>
    </message>
    <message>
        <source>%1 stays within %2 up to %3, the highest rate that was tried</source>
        <translation>%1 は、試した最大のレート %3 まで %2 以内です</translation>
    </message>
    <message>
        <source>Even the lowest rate, %1, misses the limit of %2 for the %3</source>
        <translation>最も低いレート %1 でも、%3 の上限 %2 を満たしません</translation>
    </message>
    <message>
        <source>No fixed rate was tried</source>
        <translation>固定レートは試されていません</translation>
    </message>
    <message>
        <source>At %1, a run gave no result.</source>
        <translation>%1 では結果の出ない実行がありました。</translation>
    </message>
    <message>
        <source>At %1 it reached %2.</source>
        <translation>%1 では %2 に達しました。</translation>
    </message>
    <message>
        <source>At %1, only %2 succeeded.</source>
        <translation>%1 では %2 しか成功しませんでした。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>with %1, up to %2</source>
        <translation>%1 では %2 まで</translation>
    </message>
    <message>
        <source>with %1, no rate holds it</source>
        <translation>%1 では上限を満たすレートなし</translation>
    </message>
    <message numerus="yes">
        <source>At %1 it was at most %2, in %n run(s).</source>
        <translation>
            <numerusform>%1 では、%n 回の実行で最大 %2 でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>With no fixed rate, %1 made %2.</source>
        <translation>固定レートなしでは、%1で %2 でした。</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>holds; the highest</source>
        <translation>上限内 (最大)</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>上限内</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>超過</translation>
    </message>
    <message>
        <source>no fixed rate</source>
        <translation>固定レートなし</translation>
    </message>
    <message>
        <source>My tables</source>
        <translation>自分のテーブル</translation>
    </message>
    <message>
        <source>Your tables, as DDL or from pg_dump -s</source>
        <translation>テーブル (DDL または pg_dump -s の出力)</translation>
    </message>
    <message>
        <source>Your query, with its values written out</source>
        <translation>クエリ (値は直接書きます)</translation>
    </message>
    <message>
        <source>Ask a Throw-away Server</source>
        <translation>使い捨てサーバーに問い合わせる</translation>
    </message>
    <message>
        <source>Paste your tables and a query, or keep these, and ask a throw-away server.</source>
        <translation>テーブルとクエリを貼り付けるか、この例のまま、使い捨てサーバーに問い合わせてください。</translation>
    </message>
    <message>
        <source>Queries:</source>
        <translation>クエリ:</translation>
    </message>
    <message>
        <source>each ends with ; and is named by a -- comment before it</source>
        <translation>各クエリは ; で終わり、直前の -- コメントが名前になります</translation>
    </message>
    <message>
        <source>Executions:</source>
        <translation>実行回数:</translation>
    </message>
    <message>
        <source>Limit of p99 (ms):</source>
        <translation>p99 の上限 (ms):</translation>
    </message>
    <message>
        <source>Reconnect:</source>
        <translation>再接続:</translation>
    </message>
    <message>
        <source>false; true gives each transaction a new connection</source>
        <translation>false。true ならトランザクションごとに接続します</translation>
    </message>
    <message>
        <source>Fixed rate:</source>
        <translation>固定レート:</translation>
    </message>
    <message>
        <source>none; or in tps</source>
        <translation>なし、または tps</translation>
    </message>
    <message>
        <source>Latency limit:</source>
        <translation>レイテンシの上限:</translation>
    </message>
    <message>
        <source>none; or a time such as 10ms</source>
        <translation>なし、または 10ms などの時間</translation>
    </message>
    <message>
        <source>Most tries:</source>
        <translation>最大試行回数:</translation>
    </message>
    <message>
        <source>Fill factor:</source>
        <translation>フィルファクター:</translation>
    </message>
    <message>
        <source>Transactions:</source>
        <translation>トランザクション数:</translation>
    </message>
    <message>
        <source>of each client, in place of a time</source>
        <translation>クライアントごと。時間の代わりに指定します</translation>
    </message>
    <message>
        <source>My queries</source>
        <translation>自分のクエリ</translation>
    </message>
    <message>
        <source>What does each of my queries take, and with which plan?</source>
        <translation>各クエリはどのプランで、どれだけかかるか?</translation>
    </message>
    <message>
        <source>Up to which rate does the latency stay within my limit?</source>
        <translation>どのレートまでレイテンシは上限内に収まるか?</translation>
    </message>
    <message>
        <source>pgbench&apos;s options</source>
        <translation>pgbench のオプション</translation>
    </message>
    <message>
        <source>What do reconnecting, a latency limit, retries or the fill factor change?</source>
        <translation>再接続、レイテンシの上限、再試行、フィルファクターで何が変わるか?</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>確認(&amp;K)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>%1 pruned at the start</source>
        <translation>開始時に %1 個を除外</translation>
    </message>
    <message>
        <source>never executed</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>buffers %1</source>
        <translation>バッファ %1</translation>
    </message>
    <message>
        <source>a study may be a stranger&apos;s, so what it names is used only if you name it too; to agree, add: %1</source>
        <translation>スタディは他人のものかもしれないため、そこに書かれたものは自分でも指定した場合にだけ使います。同意するには次を追加してください: %1</translation>
    </message>
    <message>
        <source>a run has either a duration or transactions</source>
        <translation>実行には duration か transactions のどちらか一方を指定します</translation>
    </message>
    <message>
        <source>%1; a :variable there has no value, so give it one under [variables]</source>
        <translation>%1。そこの :変数 に値がありません。[variables] で値を指定してください</translation>
    </message>
    <message>
        <source>latency_limit, which needs pgbench 11 or newer</source>
        <translation>pgbench 11 以降が必要な latency_limit</translation>
    </message>
    <message>
        <source>%1; the dump may be of a newer PostgreSQL than this server</source>
        <translation>%1。ダンプがこのサーバーより新しい PostgreSQL のものかもしれません</translation>
    </message>
    <message>
        <source>the server refuses the query: %1; add the rows that it needs to the DDL</source>
        <translation>サーバーがクエリを拒否しました: %1。必要な行を DDL に追加してください</translation>
    </message>
    <message>
        <source>The example study shows the stalls, from the preset slow-disks on emulated disks.</source>
        <translation>サンプルのスタディでは、プリセット slow-disks によるエミュレートされたディスク上のストールを確認できます。</translation>
    </message>
    <message>
        <source>Nothing between %1 and %2 was run, so a higher rate may hold too.</source>
        <translation>%1 と %2 の間は実行されていないため、より高いレートでも上限内かもしれません。</translation>
    </message>
    <message>
        <source>The search ended before it had confirmed %1 with a second run.</source>
        <translation>%1 を 2 回目の実行で確認する前に探索が終了しました。</translation>
    </message>
    <message>
        <source>%1 of %2 runs have this warning; in one, %3</source>
        <translation>%2 回中 %1 回の実行にこの警告があります。その 1 つでは、%3</translation>
    </message>
    <message>
        <source>fewer failures</source>
        <translation>失敗が少ない</translation>
    </message>
    <message>
        <source>%1 over the limit of %2</source>
        <translation>%1 が上限 %2 を超過</translation>
    </message>
    <message>
        <source>This server was not seen to keep its generic plan.</source>
        <translation>このサーバーが汎用プランを使い続けることは確認できませんでした。</translation>
    </message>
    <message>
        <source>%1 failed on both sides</source>
        <translation>%1 は両側で失敗しました</translation>
    </message>
    <message>
        <source>%1 failed with %2</source>
        <translation>%1 は %2 で失敗しました</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>最悪の %1</translation>
    </message>
    <message>
        <source>A prepared statement is slow until its plan is cached, so some runs may be made again, for longer.</source>
        <translation>プリペアド文はプランがキャッシュされるまで遅いため、一部の実行は時間を延ばしてやり直すことがあります。</translation>
    </message>
    <message>
        <source>Against the time around each, tps is lower in %1 of %2 (%3: %4 to %5)</source>
        <translation>前後の時間と比べて、tps は %2 回中 %1 回で低くなっています (%3: %4～%5)</translation>
    </message>
    <message>
        <source>No stalls at any point: the rate never falls under %1</source>
        <translation>どの点でもストールなし: %1 を下回ることはありません</translation>
    </message>
    <message>
        <source>%1&apos;s transactions</source>
        <translation>%1 のトランザクション</translation>
    </message>
    <message>
        <source>on the database&apos;s own tables; a script&apos;s writes stay, a timed query&apos;s do not</source>
        <translation>データベースの既存テーブルを使います。スクリプトの書き込みは残り、計測するクエリの書き込みは残りません</translation>
    </message>
    <message>
        <source>name the parameter that was swept with --x PARAM; these vary: %1</source>
        <translation>スイープしたパラメータを --x PARAM で指定してください。変化しているのは %1 です</translation>
    </message>
    <message>
        <source>The parameter that was swept, such as partitions or scale; by default the runs&apos; own axis.</source>
        <translation>スイープしたパラメータです (partitions や scale など)。既定では実行自体の軸です。</translation>
    </message>
    <message>
        <source>The metric, such as p99_ms; by default latency_avg_ms for partitions or a budget, and else tps.</source>
        <translation>指標です (p99_ms など)。既定では、パーティションまたは予算の場合は latency_avg_ms、それ以外は tps です。</translation>
    </message>
    <message>
        <source>The sweep was cut short; these are its finished runs.</source>
        <translation>スイープは途中で終了しました。以下は完了した実行の結果です。</translation>
    </message>
    <message>
        <source>a query is a statement that EXPLAIN takes, such as SELECT or UPDATE; check how its first word is spelt, or time it in [[scripts]]</source>
        <translation>クエリは SELECT や UPDATE など EXPLAIN できる文です。最初の語のつづりを確認するか、[[scripts]] で計測してください</translation>
    </message>
    <message>
        <source>A few more will hardly decide; run for longer%1, on a quiet machine.</source>
        <translation>数回の追加ではおそらく決まりません。他の負荷のないマシンで、より長く実行してください%1。</translation>
    </message>
    <message>
        <source>In each set-up</source>
        <translation>すべての構成で</translation>
    </message>
    <message>
        <source>Commits did not wait for the disk (%1=off).</source>
        <translation>コミットはディスクへの書き込みを待っていません (%1=off)。</translation>
    </message>
    <message>
        <source>With %1, %2; with %3, %4</source>
        <translation>%1 では%2。%3 では%4</translation>
    </message>
    <message>
        <source>A verdict allows for the number of points; an interval does not.</source>
        <translation>判定は点の数を考慮しますが、区間は考慮しません。</translation>
    </message>
    <message>
        <source>Of repeats, the one with the lowest rate at any moment is shown.</source>
        <translation>繰り返しのうち、レートが最も低く落ちたものを表示しています。</translation>
    </message>
</context>
</TS>
