<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>benchscope</name>
    <message>
        <source>warning: %1: %2</source>
        <translation>avertissement : %1 : %2</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Source : %1.</translation>
    </message>
    <message>
        <source>--margin needs a percentage above 0 and below 100, such as 3% or 0.5%, not &quot;%1&quot;</source>
        <translation>--margin attend un pourcentage supérieur à 0 et inférieur à 100, comme 3% ou 0.5%, et non « %1 »</translation>
    </message>
    <message>
        <source>--fail-on takes slower, unknown or faster, not &quot;%1&quot;</source>
        <translation>--fail-on accepte slower, unknown ou faster, et non « %1 »</translation>
    </message>
    <message>
        <source>--fail-on %1 tripped; comparisons with that verdict: %2</source>
        <translation>--fail-on %1 déclenché ; comparaisons ayant ce verdict : %2</translation>
    </message>
    <message>
        <source>The parameter whose values are compared, such as variant.</source>
        <translation>Le paramètre dont les valeurs sont comparées, par exemple variant.</translation>
    </message>
    <message>
        <source>How close to the baseline counts as the same; by default 3%.</source>
        <translation>L’écart à la référence qui compte comme équivalent ; 3% par défaut.</translation>
    </message>
    <message>
        <source>Exit with status 1 if any verdict is this one: slower, unknown or faster.</source>
        <translation>Quitter avec le code 1 si l’un des verdicts est celui-ci : slower, unknown ou faster.</translation>
    </message>
    <message>
        <source>Compare variants with a baseline: ratio, 95% interval and verdict.</source>
        <translation>Comparer des variantes à une référence : ratio, intervalle à 95 % et verdict.</translation>
    </message>
    <message>
        <source>Print as text (the default), json, csv or markdown.</source>
        <translation>Afficher au format text (par défaut), json, csv ou markdown.</translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;; choose one of: %2</source>
        <translation>format « %1 » inconnu ; choisissez parmi : %2</translation>
    </message>
    <message>
        <source>standard output cannot be written (%1)</source>
        <translation>impossible d’écrire sur la sortie standard (%1)</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2</source>
        <translation>--%1 doit être l’une des valeurs suivantes : %2</translation>
    </message>
    <message>
        <source>--size needs a width and a height, such as 1200x500</source>
        <translation>--size attend une largeur et une hauteur, comme 1200x500</translation>
    </message>
    <message>
        <source>name the file to write, with -o FILE</source>
        <translation>indiquez le fichier à écrire avec -o FILE</translation>
    </message>
    <message>
        <source>One of %1; or report, for a PDF of the whole report.</source>
        <translation>Au choix : %1 ; ou report, pour un PDF du rapport entier.</translation>
    </message>
    <message>
        <source>A picture&apos;s width and height in pixels, such as 1200x500.</source>
        <translation>La largeur et la hauteur d’une image en pixels, comme 1200x500.</translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation>light (par défaut) ou dark.</translation>
    </message>
    <message>
        <source>The parameter along the x axis of the explore chart.</source>
        <translation>Le paramètre sur l’axe x du graphique explore.</translation>
    </message>
    <message>
        <source>The metric along the y axis of a sweep.</source>
        <translation>La métrique sur l’axe y d’un balayage.</translation>
    </message>
    <message>
        <source>log or linear, for sweeps.</source>
        <translation>log ou linear, pour les balayages.</translation>
    </message>
    <message>
        <source>The series that the others are divided by, in the explore chart.</source>
        <translation>La série par laquelle les autres sont divisées, dans le graphique explore.</translation>
    </message>
    <message>
        <source>Leave out the dashed fitted curves.</source>
        <translation>Omettre les courbes ajustées en tirets.</translation>
    </message>
    <message>
        <source>--budget needs a time above 0, such as 2ms, 500us or 1.5s, not &quot;%1&quot;</source>
        <translation>--budget attend une durée supérieure à 0, comme 2ms, 500us ou 1.5s, et non « %1 »</translation>
    </message>
    <message>
        <source>--budget needs a latency as --y, such as latency_avg_ms or update_latency</source>
        <translation>--budget nécessite une latence pour --y, comme latency_avg_ms ou update_latency</translation>
    </message>
    <message>
        <source>Also give the largest size whose latency stays within this time, such as 2ms.</source>
        <translation>Donner aussi la plus grande taille dont la latence ne dépasse pas cette durée, comme 2ms.</translation>
    </message>
    <message>
        <source>Find how a metric grows with a size, or how tps scales with clients.</source>
        <translation>Déterminer comment une métrique croît avec une taille, ou comment les tps évoluent avec les clients.</translation>
    </message>
    <message>
        <source>Benchscope runs, imports, explains and plots PostgreSQL benchmarks.</source>
        <translation>Benchscope exécute, importe, explique et trace des benchmarks PostgreSQL.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commandes :</translation>
    </message>
    <message>
        <source>Open the window, with those inputs loaded.</source>
        <translation>Ouvrir la fenêtre en y chargeant ces entrées.</translation>
    </message>
    <message>
        <source>PATH is a study, a file, a folder, an archive, - for standard input, or published figures: %1. &quot;benchscope COMMAND --help&quot; lists a command&apos;s options, and &quot;benchscope --version&quot; prints the version.</source>
        <translation>PATH est une étude, un fichier, un dossier, une archive, - pour l’entrée standard, ou des chiffres publiés : %1. « benchscope COMMAND --help » liste les options d’une commande et « benchscope --version » affiche la version.</translation>
    </message>
    <message>
        <source>Usage: benchscope %1 %2</source>
        <translation>Usage : benchscope %1 %2</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options :</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple :</translation>
    </message>
    <message>
        <source>name the study to store the runs in, with --into STUDY</source>
        <translation>indiquez l’étude où stocker les exécutions avec --into STUDY</translation>
    </message>
    <message>
        <source>Store the runs of the inputs in a study, creating it if need be.</source>
        <translation>Stocker les exécutions des entrées dans une étude, créée au besoin.</translation>
    </message>
    <message>
        <source>The study file.</source>
        <translation>Le fichier de l’étude.</translation>
    </message>
    <message>
        <source>Supply what the files do not say, such as variant=patched or sampling_rate=0.01.</source>
        <translation>Fournir ce que les fichiers n’indiquent pas, comme variant=patched ou sampling_rate=0.01.</translation>
    </message>
    <message>
        <source>Join logs that cover the same seconds, as from several load hosts, into one run.</source>
        <translation>Fusionner en une exécution les journaux couvrant les mêmes secondes, comme ceux de plusieurs hôtes de charge.</translation>
    </message>
    <message>
        <source>Read a table&apos;s column under another heading, such as Durchsatz=tps.</source>
        <translation>Lire une colonne d’un tableau sous un autre intitulé, comme Durchsatz=tps.</translation>
    </message>
    <message>
        <source>name at least one PATH: a study, a file, a folder, or - for standard input</source>
        <translation>indiquez au moins un PATH : une étude, un fichier, un dossier, ou - pour l’entrée standard</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;</source>
        <translation>--%1 attend un nombre, et non « %2 »</translation>
    </message>
    <message>
        <source>%1 See &quot;benchscope %2 --help&quot;.</source>
        <translation>%1 Voir « benchscope %2 --help ».</translation>
    </message>
    <message>
        <source>choose one of: %1</source>
        <translation>choisissez parmi : %1</translation>
    </message>
    <message>
        <source>checkpoint_flush_after in pages, from 0 to 256; by default 32.</source>
        <translation>checkpoint_flush_after en pages, de 0 à 256 ; 32 par défaut.</translation>
    </message>
    <message>
        <source>Fit the constants to these runs, or to reference:tablespaces.</source>
        <translation>Ajuster les constantes sur ces exécutions, ou sur reference:tablespaces.</translation>
    </message>
    <message>
        <source>Another random draw; by default 1.</source>
        <translation>Un autre tirage aléatoire ; 1 par défaut.</translation>
    </message>
    <message>
        <source>%1; by default %2.</source>
        <translation>%1 ; par défaut %2.</translation>
    </message>
    <message>
        <source>--tablespaces takes at most %1 counts</source>
        <translation>--tablespaces accepte au plus %1 nombres</translation>
    </message>
    <message>
        <source>The counts to try; by default 2,4,8,16.</source>
        <translation>Les nombres à essayer ; 2,4,8,16 par défaut.</translation>
    </message>
    <message>
        <source>Predict what separate flush contexts gain with N tablespaces on one disk and on N.</source>
        <translation>Prédire le gain de contextes de vidage séparés avec N tablespaces sur un disque et sur N.</translation>
    </message>
    <message>
        <source>Fitted: latency = base + per_partition × n + per_pair × n², for n partitions. The held-out error is that of predicting the largest count from the others.</source>
        <translation>Ajusté : latency = base + per_partition × n + per_pair × n², pour n partitions. L’erreur de validation est celle de la prédiction du plus grand nombre à partir des autres.</translation>
    </message>
    <message>
        <source>Predicted: %1 takes %2 ms with %3 partitions.</source>
        <translation>Prédit : %1 prend %2 ms avec %3 partitions.</translation>
    </message>
    <message>
        <source>--at takes from 1 to %1 partitions</source>
        <translation>--at accepte de 1 à %1 partitions</translation>
    </message>
    <message>
        <source>no series has the latency of an INSERT, SELECT or UPDATE at three or more partition counts; pgbench prints those with -r</source>
        <translation>aucune série n’a la latence d’un INSERT, SELECT ou UPDATE pour au moins trois nombres de partitions ; pgbench les affiche avec -r</translation>
    </message>
    <message>
        <source>Predict the latency at these partition counts.</source>
        <translation>Prédire la latence pour ces nombres de partitions.</translation>
    </message>
    <message>
        <source>Fit the cost of each partition to measured latencies, and test the fit.</source>
        <translation>Ajuster le coût de chaque partition aux latences mesurées, et tester l’ajustement.</translation>
    </message>
    <message>
        <source>Exact: the relation locks held after the statement, on a warmed connection.</source>
        <translation>Exact : les verrous de relation détenus après l’instruction, sur une connexion préchauffée.</translation>
    </message>
    <message>
        <source>From PostgreSQL 18, fast-path slots come in groups of 16 that are chosen by OID. One group can fill early, so the fast-path count is an upper bound.</source>
        <translation>À partir de PostgreSQL 18, les emplacements fast-path forment des groupes de 16, choisis selon l’OID. Un groupe peut se remplir plus tôt ; le nombre de verrous fast-path est donc une borne supérieure.</translation>
    </message>
    <message>
        <source>Predicted: planning it takes about %1 MB in each backend.</source>
        <translation>Prédit : sa planification prend environ %1 Mo dans chaque processus serveur.</translation>
    </message>
    <message>
        <source>How many partitions the table has; 0 for a plain table.</source>
        <translation>Le nombre de partitions de la table ; 0 pour une table ordinaire.</translation>
    </message>
    <message>
        <source>How many indexes each partition has; by default none.</source>
        <translation>Le nombre d’index de chaque partition ; aucun par défaut.</translation>
    </message>
    <message>
        <source>Print the locks that one statement holds.</source>
        <translation>Afficher les verrous que détient une instruction.</translation>
    </message>
    <message>
        <source>the option --%1 is missing</source>
        <translation>l’option --%1 est manquante</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to no option</source>
        <translation>« %1 » n’appartient à aucune option</translation>
    </message>
    <message>
        <source>--%1 needs a whole number of at most nine digits, not &quot;%2&quot;</source>
        <translation>--%1 attend un entier de neuf chiffres au plus, et non « %2 »</translation>
    </message>
    <message>
        <source>unknown --%1 &quot;%2&quot;; choose one of: %3</source>
        <translation>valeur « %2 » inconnue pour --%1 ; choisissez parmi : %3</translation>
    </message>
    <message>
        <source>insert, select or update, of one row.</source>
        <translation>insert, select ou update, sur une ligne.</translation>
    </message>
    <message>
        <source>simple (unprepared; the default), custom, generic_build (the execution that makes the generic plan) or generic_reuse.</source>
        <translation>simple (non préparée ; par défaut), custom, generic_build (l’exécution qui construit le plan générique) ou generic_reuse.</translation>
    </message>
    <message>
        <source>range, list or hash, or two levels as in range/hash.</source>
        <translation>range, list ou hash, ou deux niveaux comme dans range/hash.</translation>
    </message>
    <message>
        <source>The partitions, with ; between them: ranges (0..10;10..MAX;default), lists (1 3;2 NULL), hash bounds (0%2;1%2) or a modulus (16). A / separates two levels, and a : key columns.</source>
        <translation>Les partitions, séparées par ; : intervalles (0..10;10..MAX;default), listes (1 3;2 NULL), bornes de hachage (0%2;1%2) ou module (16). Un / sépare deux niveaux, et un : les colonnes de la clé.</translation>
    </message>
    <message>
        <source>Where no partition takes a row, the server refuses it (SQLSTATE 23514).</source>
        <translation>Si aucune partition n’accepte une ligne, le serveur la refuse (SQLSTATE 23514).</translation>
    </message>
    <message>
        <source>Exact. Partitions are numbered from 0, in the order of the bounds.</source>
        <translation>Exact. Les partitions sont numérotées à partir de 0, dans l’ordre des bornes.</translation>
    </message>
    <message>
        <source>Print the partition that each row goes to.</source>
        <translation>Afficher la partition où va chaque ligne.</translation>
    </message>
    <message>
        <source>Integers or NULL, with : between columns.</source>
        <translation>Des entiers ou NULL, avec : entre les colonnes.</translation>
    </message>
    <message>
        <source>For each key column, with : between them: a number, NULL, LOWER..UPPER or *.</source>
        <translation>Pour chaque colonne de la clé, avec : entre elles, un nombre, NULL, LOWER..UPPER ou *.</translation>
    </message>
    <message>
        <source>Print how evenly uniform or skewed keys spread over the partitions.</source>
        <translation>Afficher la répartition de clés uniformes ou asymétriques entre les partitions.</translation>
    </message>
    <message>
        <source>The keys, without the upper end.</source>
        <translation>Les clés, borne supérieure exclue.</translation>
    </message>
    <message>
        <source>Zipf&apos;s exponent; 0, the default, is uniform.</source>
        <translation>L’exposant de Zipf ; 0, la valeur par défaut, est uniforme.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>warning: --tablespaces is not used, because the dirty pages name their own</source>
        <translation>avertissement : --tablespaces n’est pas utilisé, car les pages modifiées indiquent les leurs</translation>
    </message>
    <message>
        <source>How many tablespaces hold the tables; by default 16.</source>
        <translation>Le nombre de tablespaces contenant les tables ; 16 par défaut.</translation>
    </message>
    <message>
        <source>How many disks hold the tablespaces; by default 1.</source>
        <translation>Le nombre de disques contenant les tablespaces ; 1 par défaut.</translation>
    </message>
    <message>
        <source>shared (the default, as in PostgreSQL) or per-tablespace.</source>
        <translation>shared (par défaut, comme dans PostgreSQL) ou per-tablespace.</translation>
    </message>
    <message>
        <source>Real dirty pages, as pg_buffercache lists them. With --format csv, print each request.</source>
        <translation>De vraies pages modifiées, telles que les liste pg_buffercache. Avec --format csv, afficher chaque demande.</translation>
    </message>
    <message>
        <source>Give the WAL a disk of its own, so that no commit waits for a flush.</source>
        <translation>Donner aux WAL leur propre disque, pour qu’aucune validation n’attende un vidage.</translation>
    </message>
    <message>
        <source>Print a checkpoint&apos;s flush requests, and the simulated rate of commits.</source>
        <translation>Afficher les demandes de vidage d’un checkpoint et le débit simulé des validations.</translation>
    </message>
    <message>
        <source>--resume needs the study to go on with, as --into STUDY</source>
        <translation>--resume nécessite l’étude à poursuivre, avec --into STUDY</translation>
    </message>
    <message>
        <source>The finished runs are in the study. The same command with --resume does the rest.</source>
        <translation>Les exécutions terminées sont dans l’étude. La même commande avec --resume fait le reste.</translation>
    </message>
    <message>
        <source>Runs that the study holds already: %1.</source>
        <translation>Exécutions déjà présentes dans l’étude : %1.</translation>
    </message>
    <message>
        <source>Stores each run in this study as soon as it has ended.</source>
        <translation>Stocke chaque exécution dans cette étude dès qu’elle est terminée.</translation>
    </message>
    <message>
        <source>Uses the shorter sweeps and durations of the experiment&apos;s [quick] table.</source>
        <translation>Utilise les balayages et durées plus courts de la table [quick] de l’expérience.</translation>
    </message>
    <message>
        <source>A PostgreSQL build to run; NAME becomes the variant. May be repeated.</source>
        <translation>Un build de PostgreSQL à exécuter ; NAME devient la variante. Peut être répété.</translation>
    </message>
    <message>
        <source>Runs on an existing server, inside a database or schema of its own.</source>
        <translation>S’exécute sur un serveur existant, dans une base de données ou un schéma dédié.</translation>
    </message>
    <message>
        <source>Overrides a key of the experiment, as in partitions=100,200. May be repeated.</source>
        <translation>Remplace une clé de l’expérience, comme dans partitions=100,200. Peut être répété.</translation>
    </message>
    <message>
        <source>Prints every command and the expected time, and runs nothing.</source>
        <translation>Affiche chaque commande et la durée prévue, sans rien exécuter.</translation>
    </message>
    <message>
        <source>Does only the runs that the study lacks.</source>
        <translation>Ne fait que les exécutions qui manquent à l’étude.</translation>
    </message>
    <message>
        <source>Count a second at or under this rate as a stall; by default, derived from the data.</source>
        <translation>Compter comme ralentissement toute seconde à ce débit ou moins ; par défaut, déduit des données.</translation>
    </message>
    <message>
        <source>--stall-tps cannot be negative</source>
        <translation>--stall-tps ne peut pas être négatif</translation>
    </message>
    <message>
        <source>no such file or command; see &quot;benchscope --help&quot;</source>
        <translation>fichier ou commande introuvable ; voir « benchscope --help »</translation>
    </message>
    <message>
        <source>there is no display to open a window on; &quot;benchscope export&quot; needs none</source>
        <translation>aucun affichage où ouvrir une fenêtre ; « benchscope export » n’en a pas besoin</translation>
    </message>
    <message>
        <source>Past %1 the limit is CPU: the added backends compete for the cores.</source>
        <translation>Au-delà de %1, la limite est le CPU : les processus serveur ajoutés se disputent les cœurs.</translation>
    </message>
    <message>
        <source>Past %1 the limit is a lock: the added backends wait for %2.</source>
        <translation>Au-delà de %1, la limite est un verrou : les processus serveur ajoutés attendent %2.</translation>
    </message>
    <message>
        <source>Past %1 the limit is WAL: the added backends wait for %2.</source>
        <translation>Au-delà de %1, la limite vient des WAL : les processus serveur ajoutés attendent %2.</translation>
    </message>
    <message>
        <source>Past %1 the limit is I/O: the added backends wait for %2.</source>
        <translation>Au-delà de %1, la limite vient des E/S : les processus serveur ajoutés attendent %2.</translation>
    </message>
    <message>
        <source>Past %1 the limit is pgbench itself, or the network to it: the added backends wait for their next command.</source>
        <translation>Au-delà de %1, la limite est pgbench lui-même, ou le réseau qui y mène : les processus serveur ajoutés attendent leur prochaine commande.</translation>
    </message>
    <message>
        <source>Past %1 the added backends wait for %2.</source>
        <translation>Au-delà de %1, les processus serveur ajoutés attendent %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 clients, backends in %3 rose from %4 to %5; this kind of state makes %6 of the rise in all states.</source>
        <translation>De %1 à %2 clients, les processus serveur dans l’état %3 sont passés de %4 à %5 ; ce type d’état représente %6 de la hausse, tous états confondus.</translation>
    </message>
    <message>
        <source>The machine&apos;s CPU was %1 busy.</source>
        <translation>Le CPU de la machine était occupé à %1.</translation>
    </message>
    <message>
        <source>No waits were sampled, so these are suspects only. The same sweep under benchscope run would show what the backends wait for.</source>
        <translation>Aucune attente n’a été échantillonnée ; ce ne sont donc que des hypothèses. Le même balayage avec benchscope run montrerait ce qu’attendent les processus serveur.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>there is no run that has a result and is not excluded</source>
        <translation>il n’y a aucune exécution non exclue ayant un résultat</translation>
    </message>
    <message>
        <source>no run has the parameter &quot;%1&quot;; the parameters are: %2</source>
        <translation>aucune exécution n’a le paramètre « %1 » ; les paramètres sont : %2</translation>
    </message>
    <message>
        <source>no run has the metric &quot;%1&quot;; the metrics are: %2</source>
        <translation>aucune exécution n’a la métrique « %1 » ; les métriques sont : %2</translation>
    </message>
    <message>
        <source>there is nothing to compare: &quot;%1&quot; is &quot;%2&quot; in every run that has it</source>
        <translation>il n’y a rien à comparer : « %1 » vaut « %2 » dans toutes les exécutions qui l’ont</translation>
    </message>
    <message>
        <source>no run has the baseline &quot;%1&quot;; the values of &quot;%2&quot; are: %3</source>
        <translation>aucune exécution n’a la référence « %1 » ; les valeurs de « %2 » sont : %3</translation>
    </message>
    <message>
        <source>the metric &quot;%1&quot; is not known for both the baseline &quot;%2&quot; and a candidate</source>
        <translation>la métrique « %1 » n’est pas connue à la fois pour la référence « %2 » et pour un candidat</translation>
    </message>
    <message>
        <source>no run was made under the same conditions as the baseline &quot;%1&quot;; they also differ in: %2</source>
        <translation>aucune exécution n’a été faite dans les mêmes conditions que la référence « %1 » ; elles diffèrent aussi par : %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>plus rapide</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>plus lent</translation>
    </message>
    <message>
        <source>same</source>
        <translation>équivalent</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>indéterminé</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 à %3)</translation>
    </message>
    <message>
        <source>%1 latency</source>
        <translation>latence %1</translation>
    </message>
    <message>
        <source>Interleaved runs have 95% t intervals on their paired log-ratios.</source>
        <translation>Les exécutions entrelacées ont des intervalles de Student à 95 % sur leurs log-ratios appariés.</translation>
    </message>
    <message>
        <source>Runs that are not known to be interleaved have Welch&apos;s 95% intervals, which cannot tell a change from a drift of the machine.</source>
        <translation>Les exécutions dont l’entrelacement n’est pas établi ont des intervalles de Welch à 95 %, qui ne distinguent pas un changement d’une dérive de la machine.</translation>
    </message>
    <message>
        <source>Verdicts are corrected for the number of points (Holm); &quot;same&quot; means within %1%.</source>
        <translation>Les verdicts sont corrigés selon le nombre de points (Holm) ; « équivalent » signifie à %1 % près.</translation>
    </message>
    <message>
        <source>time per transaction (1/tps)</source>
        <translation>temps par transaction (1/tps)</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarithmique</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linéaire</translation>
    </message>
    <message>
        <source>n log n</source>
        <translation>n log n</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>quadratique</translation>
    </message>
    <message>
        <source>There are too few points to tell how %1 grows: a law needs three sizes.</source>
        <translation>Il y a trop peu de points pour dire comment croît %1 : une loi demande trois tailles.</translation>
    </message>
    <message>
        <source>From %1 to %2 even the best law is off by %3; measure more sizes, with repeats.</source>
        <translation>De %1 à %2, même la meilleure loi s’écarte de %3 ; mesurez davantage de tailles, avec des répétitions.</translation>
    </message>
    <message>
        <source>Three sizes are too few points to check a law or to find a break.</source>
        <translation>Trois tailles ne suffisent pas pour vérifier une loi ni pour trouver une rupture.</translation>
    </message>
    <message>
        <source>There are too few points to tell how %1 scales: only %2 ran.</source>
        <translation>Il y a trop peu de points pour dire comment %1 monte en charge : les exécutions se limitent à %2.</translation>
    </message>
    <message>
        <source>%1 is still rising at %2 (%3), the most that were run.</source>
        <translation>%1 progresse encore à %2 (%3), le maximum essayé.</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2 (%3), and has lost %4 by %5.</source>
        <translation>%1 cesse de monter en charge à %2 (%3), et a perdu %4 à %5.</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, peaks at %3 (%4), and has lost %5 by %6.</source>
        <translation>%1 cesse de monter en charge à %2, culmine à %3 (%4), et a perdu %5 à %6.</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, within 90% of its best (%3), and holds that level to %4.</source>
        <translation>%1 cesse de monter en charge à %2, à au moins 90 % de son maximum (%3), et tient ce niveau jusqu’à %4.</translation>
    </message>
    <message>
        <source>The law fits badly (up to %1 off); go by the measured points, not by its peak.</source>
        <translation>La loi s’ajuste mal (jusqu’à %1 d’écart) ; fiez-vous aux points mesurés, pas à son pic.</translation>
    </message>
    <message>
        <source>%1 client counts are too few points to check a law with three coefficients.</source>
        <translation>%1 nombres de clients ne suffisent pas pour vérifier une loi à trois coefficients.</translation>
    </message>
    <message>
        <source>The peak lies beyond the clients that were run, so it is an extrapolation.</source>
        <translation>Le pic se situe au-delà des nombres de clients essayés ; c’est donc une extrapolation.</translation>
    </message>
    <message>
        <source>These runs had a fixed rate, so their tps does not show what the server could do.</source>
        <translation>Ces exécutions avaient un débit fixe ; leurs tps ne montrent donc pas ce dont le serveur est capable.</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run, with no limit in sight.</source>
        <translation>Un budget de %1 est tenu jusqu’à %2, le maximum essayé, sans limite en vue.</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to about %2; this is an extrapolation.</source>
        <translation>Un budget de %1 est tenu jusqu’à environ %2 ; c’est une extrapolation.</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to about %2.</source>
        <translation>Un budget de %1 est tenu jusqu’à environ %2.</translation>
    </message>
    <message>
        <source>The rate never fell to %1 tps.</source>
        <translation>Le débit n’est jamais tombé à %1 tps.</translation>
    </message>
    <message>
        <source>The rate never rose above %1 tps.</source>
        <translation>Le débit n’a jamais dépassé %1 tps.</translation>
    </message>
    <message>
        <source>The rate has two modes, near %1 tps (%2 of the time) and %3 tps, so its average describes neither.</source>
        <translation>Le débit a deux modes, vers %1 tps (%2 du temps) et %3 tps ; sa moyenne ne décrit donc ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>no run has both a number for &quot;%1&quot; and the metric &quot;%2&quot;</source>
        <translation>aucune exécution n’a à la fois un nombre pour « %1 » et la métrique « %2 »</translation>
    </message>
    <message>
        <source>Latency of %1 transactions: %2, maximum %3.</source>
        <translation>Latence de %1 transactions : %2, maximum %3.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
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
        <translation>un nom de variable ne contient que des lettres, des chiffres et _, contrairement à « %1 »</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own and cannot name a variable; keys of the experiment go above the first [table]</source>
        <translation>« %1 » a un sens réservé et ne peut pas nommer une variable ; les clés de l’expérience se placent avant la première [table]</translation>
    </message>
    <message>
        <source>this schema needs either partitions, or scale for the rows of a plain table</source>
        <translation>ce schéma nécessite soit partitions, soit scale pour les lignes d’une table ordinaire</translation>
    </message>
    <message>
        <source>baseline needs partitions, and the schema accounts or history</source>
        <translation>baseline nécessite partitions, et le schéma accounts ou history</translation>
    </message>
    <message>
        <source>strategy needs partitions</source>
        <translation>strategy nécessite partitions</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a server setting</source>
        <translation>« %1 » n’est pas le nom d’un paramètre du serveur</translation>
    </message>
    <message>
        <source>Benchscope sets %1 itself</source>
        <translation>Benchscope définit lui-même %1</translation>
    </message>
    <message>
        <source>%1 takes from 1 to %2 values</source>
        <translation>%1 accepte de 1 à %2 valeurs</translation>
    </message>
    <message>
        <source>[[also]] has no key &quot;%1&quot;</source>
        <translation>[[also]] n’a pas de clé « %1 »</translation>
    </message>
    <message>
        <source>%1 would change nothing in %2: no schema uses it, and no SQL mentions :%3</source>
        <translation>%1 ne changerait rien dans %2 : aucun schéma ne l’utilise, et aucun SQL ne mentionne :%3</translation>
    </message>
    <message>
        <source>%1 takes text or numbers</source>
        <translation>%1 accepte du texte ou des nombres</translation>
    </message>
    <message>
        <source>there is no list of tables named &quot;%1&quot;</source>
        <translation>il n’y a pas de liste de tables nommée « %1 »</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1)</source>
        <translation>ce n’est pas du TOML valide (%1)</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>impossible de lire le fichier (%1)</translation>
    </message>
    <message>
        <source>an experiment&apos;s files can have at most %1 MB each</source>
        <translation>les fichiers d’une expérience sont limités à %1 Mo chacun</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation>le fichier n’est pas du texte UTF-8</translation>
    </message>
    <message>
        <source>%1 has an empty item</source>
        <translation>%1 contient un élément vide</translation>
    </message>
    <message>
        <source>an experiment has no key &quot;%1&quot;</source>
        <translation>une expérience n’a pas de clé « %1 »</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>« %1 » n’est pas de la forme KEY=VALUE</translation>
    </message>
    <message>
        <source>load_hosts needs log = &quot;transactions&quot; or &quot;sampled&quot;</source>
        <translation>load_hosts nécessite log = &quot;transactions&quot; ou &quot;sampled&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset nor a file</source>
        <translation>« %1 » n’est ni un préréglage ni un fichier</translation>
    </message>
    <message>
        <source>a script has no key &quot;%1&quot;</source>
        <translation>un script n’a pas de clé « %1 »</translation>
    </message>
    <message>
        <source>a script needs exactly one of sql, file and builtin</source>
        <translation>un script nécessite exactement une clé parmi sql, file et builtin</translation>
    </message>
    <message>
        <source>a built-in script cannot be given another name</source>
        <translation>un script interne ne peut pas être renommé</translation>
    </message>
    <message>
        <source>the script is empty</source>
        <translation>le script est vide</translation>
    </message>
    <message>
        <source>pgbench takes at most %1 scripts</source>
        <translation>pgbench accepte au plus %1 scripts</translation>
    </message>
    <message>
        <source>%1; the nearest valid name is &quot;%2&quot;</source>
        <translation>%1 ; le nom valide le plus proche est « %2 »</translation>
    </message>
    <message>
        <source>%1 takes one value, not a list</source>
        <translation>%1 accepte une seule valeur, pas une liste</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 accepte un entier de %2 à %3, et non « %4 »</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 accepte un nombre de %2 à %3, et non « %4 »</translation>
    </message>
    <message>
        <source>%1 takes whole seconds from %2 s to 30 days, such as &quot;30s&quot; or &quot;5min&quot;, not &quot;%3&quot;</source>
        <translation>%1 accepte des secondes entières, de %2 s à 30 jours, comme &quot;30s&quot; ou &quot;5min&quot;, et non « %3 »</translation>
    </message>
    <message>
        <source>%1 takes a size such as &quot;512MB&quot; or &quot;4GB&quot;, not &quot;%2&quot;</source>
        <translation>%1 accepte une taille comme &quot;512MB&quot; ou &quot;4GB&quot;, et non « %2 »</translation>
    </message>
    <message>
        <source>this does not answer as a PostgreSQL program does (%1)</source>
        <translation>ceci ne répond pas comme un programme PostgreSQL (%1)</translation>
    </message>
    <message>
        <source>this is PostgreSQL %1, but runs need %2 or newer</source>
        <translation>il s’agit de PostgreSQL %1, mais les exécutions nécessitent la version %2 ou ultérieure</translation>
    </message>
    <message>
        <source>this is not the folder of a PostgreSQL build: it has no program %1</source>
        <translation>ce n’est pas le dossier d’un build de PostgreSQL : il ne contient pas le programme %1</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s program %1 was not found; install the package postgresql, or name a build with --bindir NAME=DIR</source>
        <translation>le programme %1 de PostgreSQL est introuvable ; installez le paquet postgresql, ou indiquez un build avec --bindir NAME=DIR</translation>
    </message>
    <message>
        <source>PostgreSQL %1 refuses this setting: %2</source>
        <translation>PostgreSQL %1 refuse ce paramètre : %2</translation>
    </message>
    <message>
        <source>%1 cannot be started as the unprivileged user %2, who must be able to read it (%3)</source>
        <translation>impossible de lancer %1 sous l’utilisateur non privilégié %2, qui doit pouvoir le lire (%3)</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2)</source>
        <translation>impossible de lancer %1 (%2)</translation>
    </message>
    <message>
        <source>%1 did not end within %2 s</source>
        <translation>%1 ne s’est pas terminé en %2 s</translation>
    </message>
    <message>
        <source>the folder %1 cannot be created (%2)</source>
        <translation>impossible de créer le dossier %1 (%2)</translation>
    </message>
    <message>
        <source>no folder can be created in %1 (%2)</source>
        <translation>impossible de créer un dossier dans %1 (%2)</translation>
    </message>
    <message>
        <source>a client of pgbench aborted: %1</source>
        <translation>un client de pgbench s’est interrompu : %1</translation>
    </message>
    <message>
        <source>pgbench was killed</source>
        <translation>pgbench a été tué</translation>
    </message>
    <message>
        <source>pgbench failed: %1</source>
        <translation>pgbench a échoué : %1</translation>
    </message>
    <message>
        <source>no transaction finished</source>
        <translation>aucune transaction n’a abouti</translation>
    </message>
    <message>
        <source>pgbench logged only %1 of %2 transactions; the disk may be full</source>
        <translation>pgbench n’a journalisé que %1 transactions sur %2 ; le disque est peut-être plein</translation>
    </message>
    <message>
        <source>the disk that takes pgbench&apos;s logs is full</source>
        <translation>le disque qui reçoit les journaux de pgbench est plein</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2)</source>
        <translation>impossible d’écrire %1 (%2)</translation>
    </message>
    <message>
        <source>the load host %1 failed: %2</source>
        <translation>l’hôte de charge %1 a échoué : %2</translation>
    </message>
    <message>
        <source>the load host %1 does not answer</source>
        <translation>l’hôte de charge %1 ne répond pas</translation>
    </message>
    <message>
        <source>date on the load host %1 does not tell nanoseconds</source>
        <translation>la commande date de l’hôte de charge %1 ne donne pas les nanosecondes</translation>
    </message>
    <message>
        <source>The run could not start from a checkpoint: %1.</source>
        <translation>L’exécution n’a pas pu partir d’un checkpoint : %1.</translation>
    </message>
    <message>
        <source>pgbench was stopped</source>
        <translation>pgbench a été arrêté</translation>
    </message>
    <message>
        <source>the backends took %1 MB, more than the memory limit of %2 MB</source>
        <translation>les processus serveur ont pris %1 Mo, plus que la limite de mémoire de %2 Mo</translation>
    </message>
    <message>
        <source>The locks of a transaction could not be counted: %1.</source>
        <translation>Les verrous d’une transaction n’ont pas pu être comptés : %1.</translation>
    </message>
    <message>
        <source>the server ended during the run (%1)</source>
        <translation>le serveur s’est arrêté pendant l’exécution (%1)</translation>
    </message>
    <message>
        <source>the points that need PostgreSQL %1 or newer</source>
        <translation>les points qui nécessitent PostgreSQL %1 ou ultérieur</translation>
    </message>
    <message>
        <source>hash partitions, which need PostgreSQL 11 or newer</source>
        <translation>les partitions par hachage, qui nécessitent PostgreSQL 11 ou ultérieur</translation>
    </message>
    <message>
        <source>partitions of pgbench&apos;s own tables, which need pgbench 13, server 11, and range or hash</source>
        <translation>les partitions des tables de pgbench, qui nécessitent pgbench 13, un serveur 11, et range ou hash</translation>
    </message>
    <message>
        <source>%1 tablespaces, since tablespace_names does not list that many of the server&apos;s</source>
        <translation>%1 tablespaces, car tablespace_names n’en liste pas autant parmi ceux du serveur</translation>
    </message>
    <message>
        <source>%1 partitions, where planning the UPDATE would take about %2 GB and the memory limit is %3 GB</source>
        <translation>%1 partitions, où planifier l’UPDATE prendrait environ %2 Go alors que la limite de mémoire est de %3 Go</translation>
    </message>
    <message>
        <source>two builds are named &quot;%1&quot;</source>
        <translation>deux builds sont nommés « %1 »</translation>
    </message>
    <message>
        <source>an existing server is one build, so only one can be named, for its pgbench</source>
        <translation>un serveur existant correspond à un seul build ; on ne peut donc en indiquer qu’un, pour son pgbench</translation>
    </message>
    <message>
        <source>The server was not contacted; it is taken to be PostgreSQL %1.</source>
        <translation>Le serveur n’a pas été contacté ; il est supposé être PostgreSQL %1.</translation>
    </message>
    <message>
        <source>The settings under [cluster] are not applied to an existing server.</source>
        <translation>Les paramètres sous [cluster] ne sont pas appliqués à un serveur existant.</translation>
    </message>
    <message>
        <source>load_hosts needs --dsn, because other hosts cannot reach a throw-away cluster</source>
        <translation>load_hosts nécessite --dsn, car les autres hôtes ne peuvent pas joindre une instance jetable</translation>
    </message>
    <message>
        <source>the load hosts need one version of pgbench, but %1 has %2 and %3 has %4</source>
        <translation>les hôtes de charge doivent avoir la même version de pgbench, mais %1 a %2 et %3 a %4</translation>
    </message>
    <message>
        <source>on an existing server only sessions can be given settings, and it refuses %1: %2</source>
        <translation>sur un serveur existant, seules les sessions peuvent recevoir des paramètres, et il refuse %1 : %2</translation>
    </message>
    <message>
        <source>Benchscope makes no tablespaces on an existing server; list some that it has as tablespace_names, in place of tablespace_dirs</source>
        <translation>Benchscope ne crée pas de tablespaces sur un serveur existant ; listez certains des siens dans tablespace_names, à la place de tablespace_dirs</translation>
    </message>
    <message>
        <source>this is not a folder in which tablespaces can be made</source>
        <translation>ce n’est pas un dossier où des tablespaces peuvent être créés</translation>
    </message>
    <message>
        <source>a build is written NAME=DIR, unlike &quot;%1&quot;</source>
        <translation>un build s’écrit NAME=DIR, contrairement à « %1 »</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1, répétition %2</translation>
    </message>
    <message>
        <source>the sweep has more than %1 runs</source>
        <translation>le balayage compte plus de %1 exécutions</translation>
    </message>
    <message>
        <source>Set-up SQL:</source>
        <translation>SQL de préparation :</translation>
    </message>
    <message>
        <source>On %1, through ssh:</source>
        <translation>Sur %1, via ssh :</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Runs: %1. Expected time: about %2.</source>
        <translation>Exécutions : %1. Durée prévue : environ %2.</translation>
    </message>
    <message>
        <source>Experiment %1, with %2 (%3). Each run starts from fresh data and a checkpoint.</source>
        <translation>Expérience %1, avec %2 (%3). Chaque exécution part de données neuves et d’un checkpoint.</translation>
    </message>
    <message>
        <source>Left out for %1: %2.</source>
        <translation>Écarté pour %1 : %2.</translation>
    </message>
    <message>
        <source>no point can be run. %1</source>
        <translation>aucun point ne peut être exécuté. %1</translation>
    </message>
    <message>
        <source>a study cannot be written there</source>
        <translation>impossible d’écrire une étude à cet endroit</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>Exécution %1 sur %2 : %3</translation>
    </message>
    <message>
        <source>Failed: %1: %2.</source>
        <translation>Échec : %1 : %2.</translation>
    </message>
    <message>
        <source>the DSN is neither a list such as &quot;host=db1 dbname=test&quot; nor a URI such as postgresql://db1/test</source>
        <translation>le DSN n’est ni une liste comme &quot;host=db1 dbname=test&quot; ni une URI comme postgresql://db1/test</translation>
    </message>
    <message>
        <source>%1 in the DSN could reach pgbench only on its command line; put it in a service file</source>
        <translation>%1 dans le DSN ne pourrait être transmis à pgbench que sur sa ligne de commande ; placez-le dans un fichier de services</translation>
    </message>
    <message>
        <source>initdb failed: %1</source>
        <translation>initdb a échoué : %1</translation>
    </message>
    <message>
        <source>the server did not start: %1</source>
        <translation>le serveur n’a pas démarré : %1</translation>
    </message>
    <message>
        <source>the server cannot be reached: %1</source>
        <translation>le serveur est injoignable : %1</translation>
    </message>
    <message>
        <source>the server did not answer within %1 s</source>
        <translation>le serveur n’a pas répondu en %1 s</translation>
    </message>
    <message>
        <source>the connection to the server is lost</source>
        <translation>la connexion au serveur est perdue</translation>
    </message>
    <message>
        <source>set-up SQL cannot COPY from or to the client</source>
        <translation>le SQL de préparation ne peut pas faire de COPY depuis ou vers le client</translation>
    </message>
    <message>
        <source>the set-up failed at &quot;%1&quot;: %2</source>
        <translation>la préparation a échoué à « %1 » : %2</translation>
    </message>
    <message>
        <source>%1 could not be dropped (%2). The next run on this server will drop it.</source>
        <translation>Impossible de supprimer %1 (%2). La prochaine exécution sur ce serveur s’en chargera.</translation>
    </message>
    <message>
        <source>What an earlier run left on the server cannot be dropped: %1.</source>
        <translation>Impossible de supprimer ce qu’une exécution précédente a laissé sur le serveur : %1.</translation>
    </message>
    <message>
        <source>on an existing server, Benchscope sets search_path itself</source>
        <translation>sur un serveur existant, Benchscope définit lui-même search_path</translation>
    </message>
    <message>
        <source>%1 may create neither a database nor a schema</source>
        <translation>%1 n’a le droit de créer ni base de données ni schéma</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1 as %2.</source>
        <translation>Connecté à PostgreSQL %1 en tant que %2.</translation>
    </message>
    <message>
        <source>Runs get a database of their own.</source>
        <translation>Les exécutions ont leur propre base de données.</translation>
    </message>
    <message>
        <source>Autovacuum cannot be seen without pg_read_all_stats.</source>
        <translation>L’autovacuum n’est pas visible sans pg_read_all_stats.</translation>
    </message>
    <message>
        <source>neither a database nor a schema can be created: %1</source>
        <translation>impossible de créer une base de données ou un schéma : %1</translation>
    </message>
    <message>
        <source>pgbench -i failed: %1</source>
        <translation>pgbench -i a échoué : %1</translation>
    </message>
    <message>
        <source>the server ignores the search_path of a session; connect to it directly</source>
        <translation>le serveur ignore le search_path d’une session ; connectez-vous à lui directement</translation>
    </message>
    <message>
        <source>pgbench shows its built-in scripts only from version 13</source>
        <translation>pgbench n’affiche ses scripts internes qu’à partir de la version 13</translation>
    </message>
    <message>
        <source>WAL bytes cannot be seen: %1.</source>
        <translation>Les octets de WAL ne sont pas visibles : %1.</translation>
    </message>
    <message>
        <source>Checkpoints cannot be seen: %1.</source>
        <translation>Les checkpoints ne sont pas visibles : %1.</translation>
    </message>
    <message>
        <source>Autovacuum, and a checkpoint that outlasts the run, cannot be seen without the role pg_read_all_stats.</source>
        <translation>L’autovacuum, ainsi qu’un checkpoint qui se prolonge après l’exécution, ne sont pas visibles sans le rôle pg_read_all_stats.</translation>
    </message>
    <message>
        <source>CPU, memory and disk use cannot be seen, because the server is on another machine.</source>
        <translation>L’utilisation du CPU, de la mémoire et des disques n’est pas visible, car le serveur est sur une autre machine.</translation>
    </message>
    <message>
        <source>The server could not be watched to the end: %1.</source>
        <translation>Le serveur n’a pas pu être surveillé jusqu’à la fin : %1.</translation>
    </message>
    <message>
        <source>the setting %1 did not apply: neither the server nor a loaded library knows it</source>
        <translation>le paramètre %1 n’a pas été appliqué : ni le serveur ni une bibliothèque chargée ne le connaît</translation>
    </message>
    <message>
        <source>the setting %1 = %2 did not apply: the server has %3 (source: %4)</source>
        <translation>le paramètre %1 = %2 n’a pas été appliqué : le serveur a %3 (source : %4)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Latency by partitions</source>
        <translation>Latence selon les partitions</translation>
    </message>
    <message>
        <source>Throughput by clients</source>
        <translation>Débit selon les clients</translation>
    </message>
    <message>
        <source>Per-second tps</source>
        <translation>tps par seconde</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Latency over time</source>
        <translation>Latence au fil du temps</translation>
    </message>
    <message>
        <source>Latency percentiles</source>
        <translation>Centiles de latence</translation>
    </message>
    <message>
        <source>Waits by clients</source>
        <translation>Attentes selon les clients</translation>
    </message>
    <message>
        <source>Ratio to the baseline</source>
        <translation>Ratio à la référence</translation>
    </message>
    <message>
        <source>Any metric by any parameter</source>
        <translation>Métrique et paramètre au choix</translation>
    </message>
    <message>
        <source>Lock model</source>
        <translation>Modèle de verrous</translation>
    </message>
    <message>
        <source>Latency model</source>
        <translation>Modèle de latence</translation>
    </message>
    <message>
        <source>Writeback model</source>
        <translation>Modèle d’écriture différée</translation>
    </message>
    <message>
        <source>Flush contexts on many disks</source>
        <translation>Contextes de vidage multidisques</translation>
    </message>
    <message>
        <source>unknown chart &quot;%1&quot;; choose one of: %2</source>
        <translation>graphique « %1 » inconnu ; choisissez parmi : %2</translation>
    </message>
    <message>
        <source>there is nothing to draw. %1</source>
        <translation>il n’y a rien à tracer. %1</translation>
    </message>
    <message>
        <source>%1 times the baseline</source>
        <translation>%1 fois la référence</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 selon %2</translation>
    </message>
    <message>
        <source>No run has both the parameter &quot;%1&quot; and the metric &quot;%2&quot;.</source>
        <translation>Aucune exécution n’a à la fois le paramètre « %1 » et la métrique « %2 ».</translation>
    </message>
    <message>
        <source>No series is called &quot;%1&quot;.</source>
        <translation>Aucune série ne s’appelle « %1 ».</translation>
    </message>
    <message>
        <source>%1, as a multiple of %2</source>
        <translation>%1, en multiple de %2</translation>
    </message>
    <message>
        <source>Fitted to %1, not measured:
%2</source>
        <translation>Ajusté sur %1, non mesuré :
%2</translation>
    </message>
    <message>
        <source>Shows %1 of %2 set-ups.</source>
        <translation>Configurations affichées : %1 sur %2.</translation>
    </message>
    <message>
        <source>transactions in a cell</source>
        <translation>transactions par cellule</translation>
    </message>
    <message>
        <source>%1
from %2 to under %3 tps: %4 of %5 (%6)</source>
        <translation>%1
de %2 à moins de %3 tps : %4 sur %5 (%6)</translation>
    </message>
    <message>
        <source>No whole second in this range.</source>
        <translation>Aucune seconde entière dans cette plage.</translation>
    </message>
    <message>
        <source>No run has per-second figures. pgbench gives them with -P 1 or -l.</source>
        <translation>Aucune exécution n’a de chiffres par seconde. pgbench les fournit avec -P 1 ou -l.</translation>
    </message>
    <message>
        <source>Per-second tps, %1 to %2 s</source>
        <translation>tps par seconde, de %1 à %2 s</translation>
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
%2 ms prédites à partir des nombres inférieurs, contre %3 ms</translation>
    </message>
    <message>
        <source>fitted within %1; prediction off by %2</source>
        <translation>ajusté à %1 près ; écart de prédiction de %2</translation>
    </message>
    <message>
        <source>fitted within %1</source>
        <translation>ajusté à %1 près</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modèle</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>Latency from the partitions touched</source>
        <translation>Latence d’après les partitions touchées</translation>
    </message>
    <message>
        <source>No series has statement latencies at three or more partition counts.</source>
        <translation>Aucune série n’a de latences d’instruction pour au moins trois nombres de partitions.</translation>
    </message>
    <message>
        <source>Dashed lines are the model. To test it, the largest count is also predicted from the others.</source>
        <translation>Les lignes en tirets sont le modèle. Pour le tester, le plus grand nombre est aussi prédit à partir des autres.</translation>
    </message>
    <message>
        <source>Runs that name no server version are modelled as on PostgreSQL 11.</source>
        <translation>Les exécutions sans version de serveur sont modélisées comme sur PostgreSQL 11.</translation>
    </message>
    <message>
        <source>latency (ms)</source>
        <translation>latence (ms)</translation>
    </message>
    <message>
        <source>No run has a partition count.</source>
        <translation>Aucune exécution n’a de nombre de partitions.</translation>
    </message>
    <message>
        <source>%1 by partitions</source>
        <translation>%1 selon les partitions</translation>
    </message>
    <message>
        <source>%1 by clients</source>
        <translation>%1 selon les clients</translation>
    </message>
    <message>
        <source>No run has a client count.</source>
        <translation>Aucune exécution n’a de nombre de clients.</translation>
    </message>
    <message>
        <source>percentile (%)</source>
        <translation>centile (%)</translation>
    </message>
    <message>
        <source>No run has a per-transaction log. pgbench writes one with -l.</source>
        <translation>Aucune exécution n’a de journal par transaction. pgbench en écrit un avec -l.</translation>
    </message>
    <message>
        <source>Latency percentiles, %1 to %2 s</source>
        <translation>Centiles de latence, de %1 à %2 s</translation>
    </message>
    <message>
        <source>%1
ratio %2: %3</source>
        <translation>%1
ratio %2 : %3</translation>
    </message>
    <message>
        <source>There is no ratio, because some values are not above 0.</source>
        <translation>Il n’y a pas de ratio, car certaines valeurs ne sont pas supérieures à 0.</translation>
    </message>
    <message>
        <source>Bars are 95% intervals.</source>
        <translation>Les barres sont des intervalles à 95 %.</translation>
    </message>
    <message>
        <source>Single runs have no intervals.</source>
        <translation>Les exécutions uniques n’ont pas d’intervalles.</translation>
    </message>
    <message>
        <source>No comparison: %1.</source>
        <translation>Pas de comparaison : %1.</translation>
    </message>
    <message>
        <source>The first %1 of %2 comparisons are shown.</source>
        <translation>Les %1 premières comparaisons sur %2 sont affichées.</translation>
    </message>
    <message>
        <source>unprepared</source>
        <translation>non préparée</translation>
    </message>
    <message>
        <source>custom plan</source>
        <translation>plan personnalisé</translation>
    </message>
    <message>
        <source>%1
%2 locks predicted, %3 measured</source>
        <translation>%1
%2 verrous prédits, %3 mesurés</translation>
    </message>
    <message>
        <source>Locks by server version</source>
        <translation>Verrous selon la version du serveur</translation>
    </message>
    <message>
        <source>%1, %2, indexes: %3</source>
        <translation>%1, %2, index : %3</translation>
    </message>
    <message>
        <source>partitions</source>
        <translation>partitions</translation>
    </message>
    <message>
        <source>relation locks</source>
        <translation>verrous de relation</translation>
    </message>
    <message>
        <source>Model output, checked against pg_locks. Locks past the fast path go to the shared table.</source>
        <translation>Résultat du modèle, vérifié avec pg_locks. Les verrous au-delà du fast-path vont dans la table partagée.</translation>
    </message>
    <message>
        <source>relation locks in one transaction</source>
        <translation>verrous de relation par transaction</translation>
    </message>
    <message>
        <source>Locks, measured and predicted</source>
        <translation>Verrous mesurés et prédits</translation>
    </message>
    <message>
        <source>lock model</source>
        <translation>modèle de verrous</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>partition</translation>
    </message>
    <message>
        <source>share of rows (%)</source>
        <translation>part des lignes (%)</translation>
    </message>
    <message>
        <source>Partition %1: %2 of the rows</source>
        <translation>Partition %1 : %2 des lignes</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>Measured on %1.</source>
        <translation>Mesuré sur %1.</translation>
    </message>
    <message>
        <source>Measurements imported from %1.</source>
        <translation>Mesures importées de %1.</translation>
    </message>
    <message>
        <source>Published figures: %1.</source>
        <translation>Chiffres publiés : %1.</translation>
    </message>
    <message>
        <source>Modelled, not measured: %1.</source>
        <translation>Modélisé, non mesuré : %1.</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publié</translation>
    </message>
    <message>
        <source>%1 (published)</source>
        <translation>%1 (publié)</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modélisé</translation>
    </message>
    <message>
        <source>%1 (modelled)</source>
        <translation>%1 (modélisé)</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>clients</source>
        <translation>clients</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>threads</translation>
    </message>
    <message>
        <source>tablespaces</source>
        <translation>tablespaces</translation>
    </message>
    <message>
        <source>rate (tps)</source>
        <translation>débit (tps)</translation>
    </message>
    <message>
        <source>throughput</source>
        <translation>débit</translation>
    </message>
    <message>
        <source>latency: p99, and p50 lighter</source>
        <translation>latence : p99, et p50 en plus clair</translation>
    </message>
    <message>
        <source>average latency</source>
        <translation>latence moyenne</translation>
    </message>
    <message>
        <source>latency heat map: %1</source>
        <translation>carte thermique de latence : %1</translation>
    </message>
    <message>
        <source>latency heat map</source>
        <translation>carte thermique de latence</translation>
    </message>
    <message>
        <source>waits: %1</source>
        <translation>attentes : %1</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>attentes</translation>
    </message>
    <message>
        <source>backends</source>
        <translation>processus serveur</translation>
    </message>
    <message>
        <source>other waits</source>
        <translation>autres attentes</translation>
    </message>
    <message>
        <source>warm-up</source>
        <translation>préchauffage</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>checkpoint</translation>
    </message>
    <message>
        <source>time since the start of the run (s)</source>
        <translation>temps depuis le début de l’exécution (s)</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, exécution %2</translation>
    </message>
    <message>
        <source>No run has a timeline. pgbench gives one with -P 1 or -l.</source>
        <translation>Aucune exécution n’a de chronologie. pgbench en fournit une avec -P 1 ou -l.</translation>
    </message>
    <message>
        <source>disk busy</source>
        <translation>disque occupé</translation>
    </message>
    <message>
        <source>%1
%2 of %3 backends (%4)</source>
        <translation>%1
%2 processus serveur sur %3 (%4)</translation>
    </message>
    <message>
        <source>share of backends (%)</source>
        <translation>part des processus serveur (%)</translation>
    </message>
    <message>
        <source>state</source>
        <translation>état</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>coude</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Attentes</translation>
    </message>
    <message>
        <source>No run has sampled wait events. benchscope run records them.</source>
        <translation>Aucune exécution n’a d’événements d’attente échantillonnés. benchscope run les enregistre.</translation>
    </message>
    <message>
        <source>The first %1 of %2 series are shown.</source>
        <translation>Les %1 premières séries sur %2 sont affichées.</translation>
    </message>
    <message>
        <source>pages in a request</source>
        <translation>pages par demande</translation>
    </message>
    <message>
        <source>share of pages (%)</source>
        <translation>part des pages (%)</translation>
    </message>
    <message>
        <source>The checkpointer makes no flush requests.</source>
        <translation>Le checkpointer ne fait aucune demande de vidage.</translation>
    </message>
    <message>
        <source>Requests of size %1: %2, with %3 of the pages</source>
        <translation>Demandes de taille %1 : %2, avec %3 des pages</translation>
    </message>
    <message>
        <source>Flush requests</source>
        <translation>Demandes de vidage</translation>
    </message>
    <message>
        <source>gain in mean tps (%)</source>
        <translation>gain en tps moyens (%)</translation>
    </message>
    <message>
        <source>all on one disk</source>
        <translation>tous sur un disque</translation>
    </message>
    <message>
        <source>a disk each</source>
        <translation>un disque chacun</translation>
    </message>
    <message>
        <source>Predicted: %1 tps with a shared context, %2 tps with separate ones</source>
        <translation>Prédit : %1 tps avec un contexte partagé, %2 tps avec des contextes séparés</translation>
    </message>
    <message>
        <source>What a flush context for each tablespace gains</source>
        <translation>Gain d’un contexte de vidage par tablespace</translation>
    </message>
    <message>
        <source>latency stddev</source>
        <translation>écart type de latence</translation>
    </message>
    <message>
        <source>p%1 latency</source>
        <translation>latence p%1</translation>
    </message>
    <message>
        <source>throughput (tps)</source>
        <translation>débit (tps)</translation>
    </message>
    <message>
        <source>%1 latency (ms)</source>
        <translation>latence %1 (ms)</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1 : %2</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrompu</translation>
    </message>
    <message>
        <source>the value of &quot;%1&quot; is not what a run holds there</source>
        <translation>la valeur de « %1 » n’est pas ce qu’une exécution contient à cet endroit</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>l’imbrication des archives dépasse la limite de %1</translation>
    </message>
    <message>
        <source>it is an office document; save the table as CSV, or copy and paste its cells</source>
        <translation>c’est un document bureautique ; enregistrez le tableau en CSV, ou copiez-collez ses cellules</translation>
    </message>
    <message>
        <source>the log changed while it was read</source>
        <translation>le journal a changé pendant sa lecture</translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 files</source>
        <translation>l’entrée dépasse la limite de %1 fichiers</translation>
    </message>
    <message>
        <source>The log %1 holds %2 transactions and the summary says %3. A thread&apos;s file may be missing or cut short; the timeline and the percentiles cover the log alone.</source>
        <translation>Le journal %1 contient %2 transactions et le résumé en indique %3. Le fichier d’un thread est peut-être absent ou tronqué ; la chronologie et les centiles ne couvrent que le journal.</translation>
    </message>
    <message>
        <source>The log %1 (%2 transactions in %3 s) disagrees with the summary beside it (%4 transactions), so they were kept as two runs.</source>
        <translation>Le journal %1 (%2 transactions en %3 s) ne concorde pas avec le résumé voisin (%4 transactions) ; ils ont donc été conservés comme deux exécutions.</translation>
    </message>
    <message>
        <source>sampling_rate must be a number above 0 and at most 1, such as 0.01</source>
        <translation>sampling_rate doit être un nombre supérieur à 0 et au plus égal à 1, comme 0.01</translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation>l’entrée est vide</translation>
    </message>
    <message>
        <source>%1 (none of the %2 files holds a run)</source>
        <translation>%1 (aucun des %2 fichiers ne contient d’exécution)</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>%1 is empty: that thread&apos;s transactions are missing.</source>
        <translation>%1 est vide : les transactions de ce thread manquent.</translation>
    </message>
    <message>
        <source>pgbench&apos;s messages have no summary with them: %1</source>
        <translation>Les messages de pgbench ne sont accompagnés d’aucun résumé : %1</translation>
    </message>
    <message>
        <source>%1=%2 was given, but the input says %3, which was kept.</source>
        <translation>%1=%2 a été fourni, mais l’entrée indique %3, qui a été conservé.</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>ce fichier ou dossier n’existe pas</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>impossible de lire le dossier</translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation>le dossier est vide</translation>
    </message>
    <message>
        <source>the JSON is damaged (%1)</source>
        <translation>le JSON est endommagé (%1)</translation>
    </message>
    <message>
        <source>the JSON holds no runs</source>
        <translation>le JSON ne contient aucune exécution</translation>
    </message>
    <message>
        <source>it is empty or no object</source>
        <translation>il est vide ou n’est pas un objet</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>exécution %1 : %2</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MB</source>
        <translation>une ligne dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>a timestamp makes the run span more than the limit of %1 days; correct or remove its line</source>
        <translation>un horodatage étend l’exécution au-delà de la limite de %1 jours ; corrigez ou supprimez sa ligne</translation>
    </message>
    <message>
        <source>the input holds more than the limit of %1 runs</source>
        <translation>l’entrée dépasse la limite de %1 exécutions</translation>
    </message>
    <message>
        <source>the text is larger than the limit of %1 MB</source>
        <translation>le texte dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>The log&apos;s seventh column could be lag or retries; by its size it was read as lag. Import pgbench&apos;s summary with it to be sure.</source>
        <translation>La septième colonne du journal peut être le retard ou les nouvelles tentatives ; d’après sa grandeur, elle a été lue comme le retard. Importez aussi le résumé de pgbench pour en être sûr.</translation>
    </message>
    <message>
        <source>The log&apos;s seventh column could be lag or retries; by its size it was read as retries. Import pgbench&apos;s summary with it to be sure.</source>
        <translation>La septième colonne du journal peut être le retard ou les nouvelles tentatives ; d’après sa grandeur, elle a été lue comme les nouvelles tentatives. Importez aussi le résumé de pgbench pour en être sûr.</translation>
    </message>
    <message>
        <source>The log is a sample of %1 of the transactions; its counts were scaled up.</source>
        <translation>Le journal est un échantillon de %1 des transactions ; ses décomptes ont été extrapolés.</translation>
    </message>
    <message>
        <source>The log seems to be a sample of the transactions, so the rates taken from it are too low. Give the rate to scale them up: --set sampling_rate=%1</source>
        <translation>Le journal semble être un échantillon des transactions ; les débits qui en sont tirés sont donc trop bas. Indiquez le taux pour les extrapoler : --set sampling_rate=%1</translation>
    </message>
    <message>
        <source>In %1, nothing finishes for %2 s before line %3, yet no transaction took that long. Look for a wrong timestamp or a second run; those seconds count as 0 tps.</source>
        <translation>Dans %1, rien ne se termine pendant %2 s avant la ligne %3, alors qu’aucune transaction n’a duré aussi longtemps. Cherchez un horodatage erroné ou une seconde exécution ; ces secondes comptent pour 0 tps.</translation>
    </message>
    <message>
        <source>the archive is damaged (%1)</source>
        <translation>l’archive est endommagée (%1)</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>fin prématurée</translation>
    </message>
    <message>
        <source>it expands to more than the limit of %1 times its size; unpack it first if it is really benchmark output</source>
        <translation>sa décompression dépasse la limite de %1 fois sa taille ; extrayez-la d’abord s’il s’agit bien de résultats de benchmark</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>Line %1 has fewer cells than the table&apos;s header; the last ones were taken to be empty.</source>
        <translation>La ligne %1 a moins de cellules que l’en-tête du tableau ; les dernières ont été considérées comme vides.</translation>
    </message>
    <message>
        <source>The command asks for debug output, which slows pgbench down.</source>
        <translation>La commande demande des messages de débogage, ce qui ralentit pgbench.</translation>
    </message>
    <message>
        <source>Up to PostgreSQL 16, the command&apos;s -d asks for debug output, which slows pgbench down. Give the database as the last argument.</source>
        <translation>Jusqu’à PostgreSQL 16, le -d de la commande demande des messages de débogage, ce qui ralentit pgbench. Indiquez la base de données en dernier argument.</translation>
    </message>
    <message>
        <source>The two tps figures lie far apart, as with -C, so the one that includes connection time was taken.</source>
        <translation>Les deux valeurs de tps sont très éloignées, comme avec -C ; celle qui inclut le temps de connexion a donc été retenue.</translation>
    </message>
    <message>
        <source>Connecting took much of the run. The tps figure without it was taken; if -C was given, the right one is %1.</source>
        <translation>La connexion a pris une grande partie de l’exécution. La valeur de tps qui l’exclut a été retenue ; si -C a été utilisé, la bonne valeur est %1.</translation>
    </message>
    <message>
        <source>Only %1 of %2 transactions ran: clients were aborted.</source>
        <translation>Seules %1 transactions sur %2 ont été exécutées : des clients ont été interrompus.</translation>
    </message>
    <message>
        <source>pgbench wrote debug output, which slows it down. Up to PostgreSQL 16, -d asks for that and names no database.</source>
        <translation>pgbench a écrit des messages de débogage, ce qui le ralentit. Jusqu’à PostgreSQL 16, -d les demande et ne désigne pas une base de données.</translation>
    </message>
    <message>
        <source>The summary ends before its tps line.</source>
        <translation>Le résumé s’arrête avant sa ligne tps.</translation>
    </message>
    <message>
        <source>it holds no run, only an error: %1</source>
        <translation>il ne contient aucune exécution, seulement une erreur : %1</translation>
    </message>
    <message>
        <source>it holds only the output of pgbench -i, which initialises the tables, and no run</source>
        <translation>il ne contient que la sortie de pgbench -i, qui initialise les tables, et aucune exécution</translation>
    </message>
    <message>
        <source>it holds no pgbench results and no table of results</source>
        <translation>il ne contient ni résultats de pgbench ni tableau de résultats</translation>
    </message>
    <message>
        <source>%1 ends in the middle of line %2; what is cut off was left out.</source>
        <translation>%1 s’arrête au milieu de la ligne %2 ; la partie tronquée a été écartée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 could have a decimal or a thousands separator; it was read as %3. Write it without a thousands separator to be sure.</source>
        <translation>« %1 » à la ligne %2 peut contenir un séparateur décimal ou de milliers ; la valeur lue est %3. Écrivez-la sans séparateur de milliers pour lever le doute.</translation>
    </message>
    <message>
        <source>no such published figures; there are %1</source>
        <translation>ces chiffres publiés n’existent pas ; il y a %1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1 (exact)</translation>
    </message>
    <message>
        <source>%1 (fitted)</source>
        <translation>%1 (ajusté)</translation>
    </message>
    <message>
        <source>%1 (predicted)</source>
        <translation>%1 (prédit)</translation>
    </message>
    <message>
        <source>Calibrating the writeback model</source>
        <translation>Calibrage du modèle d’écriture différée</translation>
    </message>
    <message>
        <source>there is nothing to calibrate on: no run has a per-second rate, which comes from a log, from progress lines or from a summary line</source>
        <translation>il n’y a rien sur quoi calibrer : aucune exécution n’a de débit par seconde, lequel provient d’un journal, de lignes de progression ou d’une ligne de résumé</translation>
    </message>
    <message>
        <source>the table has no column %1 or %2</source>
        <translation>le tableau n’a pas de colonne %1 ni %2</translation>
    </message>
    <message>
        <source>the header has %1 columns, but this row has %2</source>
        <translation>l’en-tête a %1 colonnes, mais cette ligne en a %2</translation>
    </message>
    <message>
        <source>the %1 must be a whole number from 0 to 4294967295, not &quot;%2&quot;</source>
        <translation>%1 doit être un entier de 0 à 4294967295, et non « %2 »</translation>
    </message>
    <message>
        <source>the fork must be from 0 to %1, not %2</source>
        <translation>fork doit être compris entre 0 et %1, et non %2</translation>
    </message>
    <message>
        <source>isdirty must be t or f, not &quot;%1&quot;</source>
        <translation>isdirty doit valoir t ou f, et non « %1 »</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>lecture impossible (%1)</translation>
    </message>
    <message>
        <source>a list of dirty pages may have at most 1 GiB</source>
        <translation>une liste de pages modifiées est limitée à 1 Gio</translation>
    </message>
    <message>
        <source>no header names the columns tablespace, database, relfilenode, fork and block</source>
        <translation>aucun en-tête ne nomme les colonnes tablespace, database, relfilenode, fork et block</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of at most 64 bits</source>
        <translation>« %1 » n’est pas un entier de 64 bits au plus</translation>
    </message>
    <message>
        <source>in the bound %1, every column after MIN or MAX must repeat it</source>
        <translation>dans la borne %1, chaque colonne après MIN ou MAX doit le répéter</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range; write it as LOWER..UPPER</source>
        <translation>« %1 » n’est pas un intervalle ; écrivez-le sous la forme LOWER..UPPER</translation>
    </message>
    <message>
        <source>the ends of the range %1 differ in their number of columns</source>
        <translation>les bornes de l’intervalle %1 n’ont pas le même nombre de colonnes</translation>
    </message>
    <message>
        <source>the range %1 is empty: its lower end must be below its upper end</source>
        <translation>l’intervalle %1 est vide : sa borne inférieure doit être plus petite que sa borne supérieure</translation>
    </message>
    <message>
        <source>the number of partitions must be from 0 to %1, not %2</source>
        <translation>le nombre de partitions doit être compris entre 0 et %1, et non %2</translation>
    </message>
    <message>
        <source>the number of indexes must be from 0 to %1, not %2</source>
        <translation>le nombre d’index doit être compris entre 0 et %1, et non %2</translation>
    </message>
    <message>
        <source>max_locks_per_transaction must be at least %1, not %2</source>
        <translation>max_locks_per_transaction doit valoir au moins %1, et non %2</translation>
    </message>
    <message>
        <source>the bounds &quot;%1&quot; and &quot;%2&quot; overlap</source>
        <translation>les bornes « %1 » et « %2 » se chevauchent</translation>
    </message>
    <message>
        <source>the ranges %1 and %2 differ in their number of columns</source>
        <translation>les intervalles %1 et %2 n’ont pas le même nombre de colonnes</translation>
    </message>
    <message>
        <source>each modulus must divide the next larger, but %1 does not divide %2</source>
        <translation>chaque module doit diviser le module immédiatement supérieur, mais %1 ne divise pas %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hash bound; write REMAINDER%MODULUS, with the remainder below the modulus</source>
        <translation>« %1 » n’est pas une borne de hachage ; écrivez REMAINDER%MODULUS, avec un reste inférieur au module</translation>
    </message>
    <message>
        <source>the modulus must be a whole number from 1 to %1, not &quot;%2&quot;</source>
        <translation>le module doit être un entier de 1 à %1, et non « %2 »</translation>
    </message>
    <message>
        <source>a table can have only one default partition</source>
        <translation>une table ne peut avoir qu’une partition par défaut</translation>
    </message>
    <message>
        <source>unknown strategy &quot;%1&quot;; use range, list or hash, or two as in range/hash</source>
        <translation>stratégie « %1 » inconnue ; utilisez range, list ou hash, ou deux comme dans range/hash</translation>
    </message>
    <message>
        <source>a hash-partitioned table cannot have a default partition</source>
        <translation>une table partitionnée par hachage ne peut pas avoir de partition par défaut</translation>
    </message>
    <message>
        <source>an INSERT is routed, not pruned; choose select or update</source>
        <translation>un INSERT est routé, pas élagué ; choisissez select ou update</translation>
    </message>
    <message>
        <source>PostgreSQL 10 has neither hash nor default partitions</source>
        <translation>PostgreSQL 10 n’a ni partitions par hachage ni partitions par défaut</translation>
    </message>
    <message>
        <source>the model covers one or two levels of partitions</source>
        <translation>le modèle couvre un ou deux niveaux de partitions</translation>
    </message>
    <message>
        <source>the strategy %1 needs one set of bounds for each level, with &quot;/&quot; between two</source>
        <translation>la stratégie %1 nécessite un jeu de bornes par niveau, avec « / » entre les deux</translation>
    </message>
    <message>
        <source>the model takes at most %1 partitions, not %2</source>
        <translation>le modèle accepte au plus %1 partitions, et non %2</translation>
    </message>
    <message>
        <source>a partition key has at most %1 columns</source>
        <translation>une clé de partitionnement a au plus %1 colonnes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the partition key, whose number of columns is %2</source>
        <translation>« %1 » ne correspond pas à la clé de partitionnement, dont le nombre de colonnes est %2</translation>
    </message>
    <message>
        <source>The fullest partition has %1 times the mean.</source>
        <translation>La partition la plus remplie contient %1 fois la moyenne.</translation>
    </message>
    <message>
        <source>Empty partitions: %1 of %2.</source>
        <translation>Partitions vides : %1 sur %2.</translation>
    </message>
    <message>
        <source>No partition takes %1 of the rows.</source>
        <translation>%1 des lignes ne vont dans aucune partition.</translation>
    </message>
    <message>
        <source>the keys must lie between two numbers, as in 0..1000, not %1</source>
        <translation>les clés doivent être comprises entre deux nombres, comme dans 0..1000, et non %1</translation>
    </message>
    <message>
        <source>the skew must be from 0 to %1, not %2</source>
        <translation>l’asymétrie doit être comprise entre 0 et %1, et non %2</translation>
    </message>
    <message>
        <source>%1, fitted</source>
        <translation>%1, ajusté</translation>
    </message>
    <message>
        <source>%1, predicted</source>
        <translation>%1, prédit</translation>
    </message>
    <message>
        <source>Benchscope&apos;s writeback model</source>
        <translation>modèle d’écriture différée de Benchscope</translation>
    </message>
    <message>
        <source>1 tablespace</source>
        <translation>1 tablespace</translation>
    </message>
    <message>
        <source>%1 tablespaces</source>
        <translation>%1 tablespaces</translation>
    </message>
    <message>
        <source>%1 disks</source>
        <translation>%1 disques</translation>
    </message>
    <message>
        <source>shared context</source>
        <translation>contexte partagé</translation>
    </message>
    <message>
        <source>separate contexts</source>
        <translation>contextes séparés</translation>
    </message>
    <message>
        <source>Checkpoint interval (s)</source>
        <translation>Intervalle de checkpoint (s)</translation>
    </message>
    <message>
        <source>Pages that the load updates</source>
        <translation>Pages modifiées par la charge</translation>
    </message>
    <message>
        <source>Transfer of a page (ms)</source>
        <translation>Transfert d’une page (ms)</translation>
    </message>
    <message>
        <source>Rate with idle disks (tps)</source>
        <translation>Débit, disques inactifs (tps)</translation>
    </message>
    <message>
        <source>Noise between seconds</source>
        <translation>Bruit entre secondes</translation>
    </message>
    <message>
        <source>Seek within a file (ms)</source>
        <translation>Accès dans un fichier (ms)</translation>
    </message>
    <message>
        <source>Seek to another file (ms)</source>
        <translation>Accès à un autre fichier (ms)</translation>
    </message>
    <message>
        <source>Sync phase on one disk (s)</source>
        <translation>Synchro. sur un disque (s)</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 doit être entre %2 et %3, et non %4</translation>
    </message>
    <message>
        <source>The calibration misses the means, standard deviations and quartiles by %1 (root mean square), and by %2 at worst.</source>
        <translation>Le calibrage s’écarte des moyennes, écarts types et quartiles de %1 (moyenne quadratique), et de %2 au pire.</translation>
    </message>
    <message>
        <source>It has %1 tps with idle disks, writes for %2 of each %3 s, a noise of %4, and seeks of %5 ms within a file and %6 ms to another. They are bookkeeping, not properties of a real disk.</source>
        <translation>Il donne %1 tps avec des disques inactifs, des écritures pendant %2 de chaque période de %3 s, un bruit de %4, et des temps d’accès de %5 ms dans un fichier et de %6 ms vers un autre. Ce sont des valeurs de calcul, pas les propriétés d’un vrai disque.</translation>
    </message>
    <message>
        <source>The stall shares were not fitted. They are off by a factor of %1 without a sync phase and of %2 with one, so it is kept.</source>
        <translation>Les parts de ralentissement n’ont pas été ajustées. Elles s’écartent d’un facteur %1 sans phase de synchronisation et %2 avec ; celle-ci est donc conservée.</translation>
    </message>
    <message>
        <source>The stall shares were not fitted. They are off by a factor of %1 without a sync phase and of %2 with one, so it is left out.</source>
        <translation>Les parts de ralentissement n’ont pas été ajustées. Elles s’écartent d’un facteur %1 sans phase de synchronisation et %2 avec ; celle-ci est donc écartée.</translation>
    </message>
    <message>
        <source>One case cannot tell the two seeks apart; add runs with another number of tablespaces.</source>
        <translation>Un seul cas ne permet pas de distinguer les deux temps d’accès ; ajoutez des exécutions avec un autre nombre de tablespaces.</translation>
    </message>
    <message>
        <source>%1, published: %2</source>
        <translation>%1, publié : %2</translation>
    </message>
    <message>
        <source>%1, measured: %2</source>
        <translation>%1, mesuré : %2</translation>
    </message>
    <message>
        <source>%1, fitted: %2</source>
        <translation>%1, ajusté : %2</translation>
    </message>
    <message>
        <source>Predicted: with %1 tablespaces on one disk, separate contexts gain %2 (from %3 to %4).</source>
        <translation>Prédit : avec %1 tablespaces sur un seul disque, les contextes séparés font gagner %2 (de %3 à %4).</translation>
    </message>
    <message>
        <source>Predicted: with %1 tablespaces on a disk each, separate contexts gain %2 (from %3 to %4).</source>
        <translation>Prédit : avec %1 tablespaces ayant chacun leur disque, les contextes séparés font gagner %2 (de %3 à %4).</translation>
    </message>
    <message>
        <source>The range covers %1 fits, with other data sizes and transfer times, which miss the measurements by %2 to %3. It is not a confidence interval.</source>
        <translation>La plage couvre %1 ajustements, avec d’autres tailles de données et temps de transfert, qui s’écartent des mesures de %2 à %3. Ce n’est pas un intervalle de confiance.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>paramètre</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>candidat</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 contre %3)</translation>
    </message>
    <message>
        <source>Measured on PostgreSQL %1.</source>
        <translation>Mesuré sur PostgreSQL %1.</translation>
    </message>
    <message>
        <source>Repeats these runs with psql and pgbench, on the server that PGHOST, PGPORT and PGUSER name.</source>
        <translation>Répète ces exécutions avec psql et pgbench, sur le serveur désigné par PGHOST, PGPORT et PGUSER.</translation>
    </message>
    <message>
        <source>For runs with tablespaces, be the server&apos;s user and set TABLESPACE_DIR to a folder.</source>
        <translation>Pour les exécutions avec tablespaces, utilisez le compte du serveur et indiquez un dossier dans TABLESPACE_DIR.</translation>
    </message>
    <message>
        <source>pgbench&apos;s figures include the warm-up, which Benchscope leaves out.</source>
        <translation>Les chiffres de pgbench incluent le préchauffage, que Benchscope écarte.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuration</translation>
    </message>
    <message>
        <source>Run %1 has no result: %2</source>
        <translation>L’exécution %1 n’a pas de résultat : %2</translation>
    </message>
    <message>
        <source>Note on run %1: %2</source>
        <translation>Note sur l’exécution %1 : %2</translation>
    </message>
    <message>
        <source># run %1</source>
        <translation># exécution %1</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>reste %1:%2</translation>
    </message>
    <message>
        <source>the study cannot be opened (%1)</source>
        <translation>impossible d’ouvrir l’étude (%1)</translation>
    </message>
    <message>
        <source>the study cannot be used (%1)</source>
        <translation>l’étude est inutilisable (%1)</translation>
    </message>
    <message>
        <source>this is another program&apos;s SQLite file, not a study</source>
        <translation>c’est le fichier SQLite d’un autre programme, pas une étude</translation>
    </message>
    <message>
        <source>the study has format %1, and this Benchscope reads format %2; use a newer one</source>
        <translation>l’étude est au format %1, et ce Benchscope lit le format %2 ; utilisez une version plus récente</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>fichier introuvable</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>écriture impossible (%1)</translation>
    </message>
    <message>
        <source>all checked runs</source>
        <translation>toutes les exécutions cochées</translation>
    </message>
    <message>
        <source>imported runs</source>
        <translation>exécutions importées</translation>
    </message>
    <message>
        <source>Check runs that differ in a parameter, such as the variant, to compare them.</source>
        <translation>Cochez des exécutions qui diffèrent par un paramètre, comme la variante, pour les comparer.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Verdicts</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>Paramètres différents</translation>
    </message>
    <message>
        <source>A verdict of &quot;same&quot; needs the whole interval this close to the baseline.</source>
        <translation>Le verdict « équivalent » exige que tout l’intervalle soit aussi proche de la référence.</translation>
    </message>
    <message>
        <source>Experiment:</source>
        <translation>Expérience :</translation>
    </message>
    <message>
        <source>Compare:</source>
        <translation>Comparer :</translation>
    </message>
    <message>
        <source>Baseline:</source>
        <translation>Référence :</translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation>Métrique :</translation>
    </message>
    <message>
        <source>Settings that differ (%1)</source>
        <translation>Paramètres différents (%1)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Runs added: %1. Already in the study: %2.</source>
        <translation>Exécutions ajoutées : %1. Déjà dans l’étude : %2.</translation>
    </message>
    <message>
        <source>import</source>
        <translation>importer</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>supprimer</translation>
    </message>
    <message>
        <source>These charts as PNG</source>
        <translation>Ces graphiques en PNG</translation>
    </message>
    <message>
        <source>These charts as SVG</source>
        <translation>Ces graphiques en SVG</translation>
    </message>
    <message>
        <source>These charts as PDF</source>
        <translation>Ces graphiques en PDF</translation>
    </message>
    <message>
        <source>These charts&apos; points as CSV</source>
        <translation>Points de ces graphiques en CSV</translation>
    </message>
    <message>
        <source>Report as HTML</source>
        <translation>Rapport en HTML</translation>
    </message>
    <message>
        <source>Report as PDF</source>
        <translation>Rapport en PDF</translation>
    </message>
    <message>
        <source>Text for a mail</source>
        <translation>Texte pour un courriel</translation>
    </message>
    <message>
        <source>Runs as Markdown</source>
        <translation>Exécutions en Markdown</translation>
    </message>
    <message>
        <source>Runs as CSV</source>
        <translation>Exécutions en CSV</translation>
    </message>
    <message>
        <source>Runs as JSON</source>
        <translation>Exécutions en JSON</translation>
    </message>
    <message>
        <source>Shell script that repeats the runs</source>
        <translation>Script shell répétant les exécutions</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Contenu :</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Fichier :</translation>
    </message>
    <message>
        <source>W&amp;idth in pixels:</source>
        <translation>&amp;Largeur en pixels :</translation>
    </message>
    <message>
        <source>&amp;Height in pixels:</source>
        <translation>&amp;Hauteur en pixels :</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème :</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1 ?</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>the extension must be one of: %1</source>
        <translation>l’extension doit être l’une des suivantes : %1</translation>
    </message>
    <message>
        <source>the whole report is written as .html or .pdf</source>
        <translation>le rapport entier s’écrit en .html ou .pdf</translation>
    </message>
    <message>
        <source>Benchmark report</source>
        <translation>Rapport de benchmark</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>a picture must be at least %1x%2, its scale at least 0.25, and no side over %3 pixels</source>
        <translation>une image doit faire au moins %1x%2, avec une échelle d’au moins 0.25 et aucun côté de plus de %3 pixels</translation>
    </message>
    <message>
        <source>Points at or under 0, which a log axis cannot show: %1.</source>
        <translation>Points inférieurs ou égaux à 0, qu’un axe logarithmique ne peut pas afficher : %1.</translation>
    </message>
    <message>
        <source>1 to %1 %2</source>
        <translation>1 à %1 %2</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Expériences (*.toml)</translation>
    </message>
    <message>
        <source>Text of the experiment</source>
        <translation>Texte de l’expérience</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer so&amp;us…</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>Ouvrir une expérience</translation>
    </message>
    <message>
        <source>Save the Experiment</source>
        <translation>Enregistrer l’expérience</translation>
    </message>
    <message>
        <source>tps of the current run</source>
        <translation>tps de l’exécution en cours</translation>
    </message>
    <message>
        <source>Runs that have ended</source>
        <translation>Exécutions terminées</translation>
    </message>
    <message>
        <source>time, warm-up included (s)</source>
        <translation>temps, préchauffage inclus (s)</translation>
    </message>
    <message>
        <source>transactions per second</source>
        <translation>transactions par seconde</translation>
    </message>
    <message>
        <source>The tps of each second appears here while pgbench runs.</source>
        <translation>Les tps de chaque seconde s’affichent ici pendant que pgbench s’exécute.</translation>
    </message>
    <message>
        <source>benchscope run --dry-run prints the rest.</source>
        <translation>benchscope run --dry-run affiche le reste.</translation>
    </message>
    <message>
        <source>Only runs that the study &amp;lacks</source>
        <translation>Seulement les exécutions man&amp;quantes</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>Run Benchmarks</source>
        <translation>Lancer des benchmarks</translation>
    </message>
    <message>
        <source>Commands that will be run</source>
        <translation>Commandes qui seront exécutées</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>%1: %2 tps</source>
        <translation>%1 : %2 tps</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Done. Runs stored: %1, of which failed: %2.</source>
        <translation>Terminé. Exécutions stockées : %1, dont en échec : %2.</translation>
    </message>
    <message>
        <source>Cancelled. Runs stored: %1.</source>
        <translation>Annulé. Exécutions stockées : %1.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>Error: %1.</source>
        <translation>Erreur : %1.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>E&amp;xisting server</source>
        <translation>Serveur e&amp;xistant</translation>
    </message>
    <message>
        <source>T&amp;hrow-away cluster</source>
        <translation>Instance &amp;jetable</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>Add a &amp;Build…</source>
        <translation>Ajouter un &amp;build…</translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation>Chaîne de connexion</translation>
    </message>
    <message>
        <source>&amp;Test the Connection</source>
        <translation>&amp;Tester la connexion</translation>
    </message>
    <message>
        <source>Choose the Folder of a PostgreSQL Build</source>
        <translation>Choisir le dossier d’un build de PostgreSQL</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Échec : %1.</translation>
    </message>
    <message>
        <source>Scale of the x axis</source>
        <translation>Échelle de l’axe x</translation>
    </message>
    <message>
        <source>Scale of the y axis</source>
        <translation>Échelle de l’axe y</translation>
    </message>
    <message>
        <source>x axis:</source>
        <translation>Axe x :</translation>
    </message>
    <message>
        <source>y axis:</source>
        <translation>Axe y :</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Couleur :</translation>
    </message>
    <message>
        <source>Divide by:</source>
        <translation>Diviser par :</translation>
    </message>
    <message>
        <source>series</source>
        <translation>série</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>A second at or under this rate is a stall. Enter -1 to derive it from the data.</source>
        <translation>Une seconde à ce débit ou moins est un ralentissement. Saisissez -1 pour le déduire des données.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Ajustements</translation>
    </message>
    <message>
        <source>Stall tps:</source>
        <translation>Seuil tps :</translation>
    </message>
    <message>
        <source>Not known for this run.</source>
        <translation>Inconnu pour cette exécution.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Trier selon cette colonne</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>Centiles</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>About Benchscope</source>
        <translation>À propos de Benchscope</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. Uses Qt %1.</source>
        <translation>Logiciel libre sous licence publique générale GNU, version 3. Utilise Qt %1.</translation>
    </message>
    <message>
        <source>The published figures are Fabien Coelho&apos;s (2016) and Sho Kato&apos;s (2018, 2019), from the pgsql-hackers list.</source>
        <translation>Les chiffres publiés sont ceux de Fabien Coelho (2016) et de Sho Kato (2018, 2019), issus de la liste pgsql-hackers.</translation>
    </message>
    <message>
        <source>The French and Japanese texts are machine-translated.</source>
        <translation>Les textes français et japonais sont traduits automatiquement.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Unnamed study</source>
        <translation>Étude sans nom</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Études</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Ouvrir une étude</translation>
    </message>
    <message>
        <source>Save the study as</source>
        <translation>Enregistrer l’étude sous</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importer des fichiers</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Importer un dossier</translation>
    </message>
    <message>
        <source>A benchmark is running into this study. Stop it? Its finished runs are kept.</source>
        <translation>Un benchmark est en cours dans cette étude. L’arrêter ? Ses exécutions terminées sont conservées.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>Ouvrir l’&amp;exemple</translation>
    </message>
    <message>
        <source>&amp;About Benchscope</source>
        <translation>À &amp;propos de Benchscope</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Nouvelle étude</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>Études &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>&amp;Importer des fichiers…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importer un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Run a benchmark…</source>
        <translation>&amp;Lancer un benchmark…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Copy the charts or table</source>
        <translation>&amp;Copier les graphiques ou le tableau</translation>
    </message>
    <message>
        <source>Copy as text for a &amp;mail</source>
        <translation>Copier en &amp;texte pour un courriel</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Filter the runs</source>
        <translation>&amp;Filtrer les exécutions</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Reset the &amp;zoom</source>
        <translation>Réinitialiser le &amp;zoom</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>exclude</source>
        <translation>exclure</translation>
    </message>
    <message>
        <source>include</source>
        <translation>inclure</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>rename</source>
        <translation>renommer</translation>
    </message>
    <message>
        <source>Name (empty to follow the parameters):</source>
        <translation>Nom (vide pour suivre les paramètres) :</translation>
    </message>
    <message>
        <source>&amp;Annotate…</source>
        <translation>Annot&amp;er…</translation>
    </message>
    <message>
        <source>annotate</source>
        <translation>annoter</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>Note :</translation>
    </message>
    <message>
        <source>&amp;Set a parameter…</source>
        <translation>Définir un &amp;paramètre…</translation>
    </message>
    <message>
        <source>set a parameter</source>
        <translation>définir un paramètre</translation>
    </message>
    <message>
        <source>E&amp;xclude or include</source>
        <translation>E&amp;xclure ou inclure</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Filter: a word, or clients=16</source>
        <translation>Filtre : un mot, ou clients=16</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Exact. %1</source>
        <translation>Exact. %1</translation>
    </message>
    <message>
        <source>Past %1 the limit is CPU, which the server shares with pgbench: the added backends wait for pgbench or for a core.</source>
        <translation>Au-delà de %1, la limite est le CPU, que le serveur partage avec pgbench : les processus serveur ajoutés attendent pgbench ou un cœur.</translation>
    </message>
    <message>
        <source>The outer dotted lines mark the margin of %1%.</source>
        <translation>Les lignes pointillées extérieures marquent la marge de %1 %.</translation>
    </message>
    <message>
        <source>scanned</source>
        <translation>parcourues</translation>
    </message>
    <message>
        <source>generic, built</source>
        <translation>générique, construit</translation>
    </message>
    <message>
        <source>generic, reused</source>
        <translation>générique, réutilisé</translation>
    </message>
    <message>
        <source>%1 pages in %2 requests, %3 on average</source>
        <translation>%1 pages en %2 demandes, %3 en moyenne</translation>
    </message>
    <message>
        <source>%1 changes of file</source>
        <translation>%1 changements de fichier</translation>
    </message>
    <message>
        <source>Model output, for one checkpoint of generated dirty pages. A faster load dirties more of them.</source>
        <translation>Résultat du modèle, pour un checkpoint de pages modifiées générées. Une charge plus rapide en modifie davantage.</translation>
    </message>
    <message>
        <source>Model output, for one checkpoint of real dirty pages.</source>
        <translation>Résultat du modèle, pour un checkpoint de vraies pages modifiées.</translation>
    </message>
    <message>
        <source>An aggregate log of one line does not tell its interval; it was taken to be %1 s.</source>
        <translation>Un journal agrégé d’une seule ligne n’indique pas son intervalle ; il a été supposé de %1 s.</translation>
    </message>
    <message>
        <source>The executor keeps %1 of %2 partitions as it starts, after locking every one in the plan (Subplans Removed: %3).</source>
        <translation>L’exécuteur garde %1 des %2 partitions à son démarrage, après avoir verrouillé toutes celles du plan (Subplans Removed: %3).</translation>
    </message>
    <message>
        <source>This plan is not pruned: it scans %1 of %2 partitions.</source>
        <translation>Ce plan n’est pas élagué : il parcourt %1 des %2 partitions.</translation>
    </message>
    <message>
        <source>The planner keeps %1 of %2 partitions.</source>
        <translation>Le planificateur garde %1 des %2 partitions.</translation>
    </message>
    <message>
        <source>Share spent writing</source>
        <translation>Part passée à écrire</translation>
    </message>
    <message>
        <source>a write to the study was cut short, and cannot be undone here; copy the study with its -journal file to a folder that you may write to</source>
        <translation>une écriture dans l’étude a été interrompue et ne peut pas être annulée ici ; copiez l’étude avec son fichier -journal dans un dossier où vous pouvez écrire</translation>
    </message>
    <message>
        <source>another program has kept the study locked for a minute</source>
        <translation>un autre programme garde l’étude verrouillée depuis une minute</translation>
    </message>
    <message>
        <source>the study is read-only</source>
        <translation>l’étude est en lecture seule</translation>
    </message>
    <message>
        <source>the disk is full; the study is as it was</source>
        <translation>le disque est plein ; l’étude est inchangée</translation>
    </message>
    <message>
        <source>the disk refused to read or write the study; it may be full, or over a quota</source>
        <translation>le disque a refusé de lire ou d’écrire l’étude ; il est peut-être plein, ou un quota est dépassé</translation>
    </message>
    <message>
        <source>this is not a study, or its start is damaged</source>
        <translation>ce n’est pas une étude, ou son début est endommagé</translation>
    </message>
    <message>
        <source>run %1 is not as it was stored</source>
        <translation>l’exécution %1 n’est plus telle qu’elle a été stockée</translation>
    </message>
    <message>
        <source>it names no format</source>
        <translation>elle n’indique aucun format</translation>
    </message>
    <message>
        <source>a study is a plain file, and this is not one</source>
        <translation>une étude est un fichier ordinaire, et ceci n’en est pas un</translation>
    </message>
    <message>
        <source>the folder of the study does not exist</source>
        <translation>le dossier de l’étude n’existe pas</translation>
    </message>
    <message>
        <source>the study or its folder is read-only</source>
        <translation>l’étude ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>Meaning of the column %1</source>
        <translation>Signification de la colonne %1</translation>
    </message>
    <message>
        <source>keep under its own name</source>
        <translation>garder sous son nom</translation>
    </message>
    <message>
        <source>number of the repeat</source>
        <translation>numéro de répétition</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Exécution %1 : %2</translation>
    </message>
    <message>
        <source>&amp;Merge logs that cover the same seconds</source>
        <translation>&amp;Fusionner les journaux couvrant les mêmes secondes</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Progress of reading</source>
        <translation>Progression de la lecture</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>&amp;Parameter:</source>
        <translation>&amp;Paramètre :</translation>
    </message>
    <message>
        <source>Value of the parameter</source>
        <translation>Valeur du paramètre</translation>
    </message>
    <message>
        <source>value; empty to remove</source>
        <translation>valeur ; vide pour retirer</translation>
    </message>
    <message>
        <source>For a benchmark that several hosts or pgbench processes drove together.</source>
        <translation>Pour un benchmark mené conjointement par plusieurs hôtes ou processus pgbench.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Nothing can be imported: %1</source>
        <translation>Rien ne peut être importé : %1</translation>
    </message>
    <message>
        <source>&amp;Set for selected runs</source>
        <translation>&amp;Définir pour la sélection</translation>
    </message>
    <message>
        <source>&amp;Set for all runs</source>
        <translation>&amp;Définir pour toutes</translation>
    </message>
    <message>
        <source>published figures</source>
        <translation>chiffres publiés</translation>
    </message>
    <message>
        <source>timeline of %1 s</source>
        <translation>chronologie de %1 s</translation>
    </message>
    <message>
        <source>per-second summary</source>
        <translation>résumé par seconde</translation>
    </message>
    <message>
        <source>percentiles</source>
        <translation>centiles</translation>
    </message>
    <message>
        <source>statements</source>
        <translation>instructions</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <translation>checkpoints</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>totaux</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Provenance</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Progress of the model</source>
        <translation>Progression du modèle</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routage</translation>
    </message>
    <message>
        <source>Writeback</source>
        <translation>Écriture différée</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>Calcul du modèle…</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Instruction</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>Indexes on each</source>
        <translation>Index par partition</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Bornes</translation>
    </message>
    <message>
        <source>With ; between partitions: 0..10;10..MAX;default, or 1 3;2 NULL, or a modulus.</source>
        <translation>Avec ; entre les partitions : 0..10;10..MAX;default, ou 1 3;2 NULL, ou un module.</translation>
    </message>
    <message>
        <source>Skew (0 is uniform)</source>
        <translation>Asymétrie (0 : uniforme)</translation>
    </message>
    <message>
        <source>Server version</source>
        <translation>Version du serveur</translation>
    </message>
    <message>
        <source>42, or 500..2000</source>
        <translation>42, ou 500..2000</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>tps histograms</source>
        <translation>histogrammes de tps</translation>
    </message>
    <message>
        <source>flush sizes</source>
        <translation>tailles de vidage</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>chronologie</translation>
    </message>
    <message>
        <source>Tablespaces</source>
        <translation>Tablespaces</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Disques</translation>
    </message>
    <message>
        <source>Flush after (pages)</source>
        <translation>Vidage après (pages)</translation>
    </message>
    <message>
        <source>WAL on a disk of its own</source>
        <translation>WAL sur un disque dédié</translation>
    </message>
    <message>
        <source>The constants are fitted to the published 2016 figures.</source>
        <translation>Les constantes sont ajustées sur les chiffres publiés en 2016.</translation>
    </message>
    <message>
        <source>Reset the constants</source>
        <translation>Rétablir les constantes</translation>
    </message>
    <message>
        <source>The constants are your own, so no figure is a fitted one.</source>
        <translation>Les constantes sont les vôtres ; aucun chiffre n’est donc ajusté.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The dirty pages are generated.</source>
        <translation>Les pages modifiées sont générées.</translation>
    </message>
    <message>
        <source>Dirty pages from pg_buffercache</source>
        <translation>Pages modifiées issues de pg_buffercache</translation>
    </message>
    <message>
        <source>The dirty pages are those of %1.</source>
        <translation>Les pages modifiées sont celles de %1.</translation>
    </message>
    <message>
        <source>Generate the dirty pages</source>
        <translation>Générer les pages modifiées</translation>
    </message>
    <message>
        <source>Open real dirty pages…</source>
        <translation>Ouvrir de vraies pages…</translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation>Calibrage…</translation>
    </message>
    <message>
        <source>The model does not describe these runs well, so do not rely on its predictions.</source>
        <translation>Le modèle décrit mal ces exécutions : ne vous fiez pas à ses prédictions.</translation>
    </message>
    <message>
        <source>% of seconds</source>
        <translation>% des secondes</translation>
    </message>
    <message>
        <source>% of %1 s intervals</source>
        <translation>% des intervalles de %1 s</translation>
    </message>
    <message>
        <source>budget: %1</source>
        <translation>budget : %1</translation>
    </message>
    <message>
        <source>at worst: %1</source>
        <translation>au pire : %1</translation>
    </message>
    <message>
        <source>Adds the built-in published figures to the charts.</source>
        <translation>Ajoute aux graphiques les chiffres publiés intégrés.</translation>
    </message>
    <message>
        <source>Exact: every key was routed.</source>
        <translation>Exact : chaque clé a été routée.</translation>
    </message>
    <message>
        <source>Predicted: a sample of the keys was routed.</source>
        <translation>Prédit : un échantillon des clés a été routé.</translation>
    </message>
    <message>
        <source>pgbench wrote debug output.</source>
        <translation>pgbench a écrit une sortie de débogage.</translation>
    </message>
    <message>
        <source>The knee at %1 need not come from a lock in the server.</source>
        <translation>Le coude à %1 ne vient pas forcément d’un verrou du serveur.</translation>
    </message>
    <message>
        <source>no run was made under the same conditions as the baseline &quot;%1&quot;; measured runs are never compared with published ones</source>
        <translation>aucune exécution n’a été faite dans les mêmes conditions que la référence « %1 » ; les exécutions mesurées ne sont jamais comparées aux chiffres publiés</translation>
    </message>
    <message>
        <source>%1 grows logarithmically to %2.</source>
        <translation>%1 croît de façon logarithmique jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows logarithmically.</source>
        <translation>De %1 à %2, la croissance est logarithmique.</translation>
    </message>
    <message>
        <source>%1 grows as n log n to %2.</source>
        <translation>%1 croît en n log n jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows as n log n.</source>
        <translation>De %1 à %2, la croissance est en n log n.</translation>
    </message>
    <message>
        <source>%1 grows quadratically to %2.</source>
        <translation>%1 croît de façon quadratique jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows quadratically.</source>
        <translation>De %1 à %2, la croissance est quadratique.</translation>
    </message>
    <message>
        <source>%1 grows linearly to %2 (%3 each).</source>
        <translation>%1 croît linéairement jusqu’à %2 (%3 chacune).</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows linearly (%3 each).</source>
        <translation>De %1 à %2, la croissance est linéaire (%3 chacune).</translation>
    </message>
    <message>
        <source>%1 grows linearly to %2 (%3 per unit).</source>
        <translation>%1 croît linéairement jusqu’à %2 (%3 par unité).</translation>
    </message>
    <message>
        <source>From %1 to %2 it grows linearly (%3 per unit).</source>
        <translation>De %1 à %2, la croissance est linéaire (%3 par unité).</translation>
    </message>
    <message>
        <source>%1 falls logarithmically to %2.</source>
        <translation>%1 décroît de façon logarithmique jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls logarithmically.</source>
        <translation>De %1 à %2, la baisse est logarithmique.</translation>
    </message>
    <message>
        <source>%1 falls as n log n to %2.</source>
        <translation>%1 décroît en n log n jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls as n log n.</source>
        <translation>De %1 à %2, la baisse est en n log n.</translation>
    </message>
    <message>
        <source>%1 falls quadratically to %2.</source>
        <translation>%1 décroît de façon quadratique jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls quadratically.</source>
        <translation>De %1 à %2, la baisse est quadratique.</translation>
    </message>
    <message>
        <source>%1 falls linearly to %2 (%3 per unit).</source>
        <translation>%1 décroît linéairement jusqu’à %2 (%3 par unité).</translation>
    </message>
    <message>
        <source>From %1 to %2 it falls linearly (%3 per unit).</source>
        <translation>De %1 à %2, la baisse est linéaire (%3 par unité).</translation>
    </message>
    <message>
        <source>%1 follows none of the laws up to %2.</source>
        <translation>%1 ne suit aucune des lois jusqu’à %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 it follows none of the laws.</source>
        <translation>De %1 à %2, aucune des lois ne convient.</translation>
    </message>
    <message>
        <source>%1 stays constant to %2 (%3).</source>
        <translation>%1 ne varie pas jusqu’à %2 (%3).</translation>
    </message>
    <message>
        <source>From %1 to %2 it stays constant (%3).</source>
        <translation>De %1 à %2, la valeur reste constante (%3).</translation>
    </message>
    <message>
        <source>It jumps %1 times at a cliff before %2.</source>
        <translation>La valeur est brusquement multipliée par %1 avant %2.</translation>
    </message>
    <message>
        <source>It drops %1 times at a cliff before %2.</source>
        <translation>La valeur est brusquement divisée par %1 avant %2.</translation>
    </message>
    <message>
        <source>From %1 to %2 these laws cannot be told apart: %3.</source>
        <translation>De %1 à %2, ces lois ne peuvent pas être départagées : %3.</translation>
    </message>
    <message>
        <source>Universal Scalability Law: lambda %1, sigma %2, kappa %3; worst error %4.</source>
        <translation>Loi universelle de scalabilité : lambda %1, sigma %2, kappa %3 ; pire erreur %4.</translation>
    </message>
    <message>
        <source>It has no peak.</source>
        <translation>Elle n’a pas de maximum.</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>l’échelle %1</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Without the key tablespaces, tablespace_dirs and tablespace_names are not used.</source>
        <translation>Sans la clé tablespaces, tablespace_dirs et tablespace_names ne servent pas.</translation>
    </message>
    <message>
        <source>checkpoint, in its run&apos;s colour</source>
        <translation>checkpoint, de la couleur de son exécution</translation>
    </message>
    <message>
        <source>the row has %1 cells, and the line above it has %2; give the table a header that names each of its columns, and keep the separator out of the numbers</source>
        <translation>la ligne a %1 cellules, et celle du dessus en a %2 ; donnez au tableau un en-tête qui nomme chaque colonne, et n’employez pas le séparateur dans les nombres</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1 :</translation>
    </message>
    <message>
        <source>The table&apos;s tps and latency miss its clients by a factor of 1000. Latency was read as ms unless a heading says otherwise; write the unit there, as in &quot;latency (us)&quot;.</source>
        <translation>Les tps et la latence du tableau s’écartent de ses clients d’un facteur 1000. La latence est lue en ms sauf indication d’un en-tête ; écrivez-y l’unité, comme dans « latency (us) ».</translation>
    </message>
    <message>
        <source>The command takes its clients from %1, and the output does not say how many they were. Keep pgbench&apos;s line &quot;number of clients&quot;, or its runs pass for repeats.</source>
        <translation>La commande prend ses clients dans %1, et la sortie ne dit pas combien ils étaient. Gardez la ligne « number of clients » de pgbench, sinon ses exécutions passent pour des répétitions.</translation>
    </message>
    <message>
        <source>The model is up to %1 off for %2, so do not rely on its predictions.</source>
        <translation>Le modèle s’écarte jusqu’à %1 pour %2 ; ne vous fiez donc pas à ses prédictions.</translation>
    </message>
    <message>
        <source>No ratio has repeats on both sides, so there are no intervals.</source>
        <translation>Aucun rapport n’a de répétitions des deux côtés ; il n’y a donc pas d’intervalles.</translation>
    </message>
    <message>
        <source>From %1 (%2) to %3 (%4) the closest law is %5, with an error of %6 over %7 sizes.</source>
        <translation>De %1 (%2) à %3 (%4), la loi la plus proche est %5, avec une erreur de %6 sur %7 tailles.</translation>
    </message>
    <message>
        <source>Points left out because their size or value is extreme or not above 0: %1.</source>
        <translation>Points écartés parce que leur taille ou leur valeur est extrême ou non positive : %1.</translation>
    </message>
    <message>
        <source>%1 is not above 0 with any number of clients.</source>
        <translation>%1 ne dépasse 0 pour aucun nombre de clients.</translation>
    </message>
    <message>
        <source>%1 is within 90% of its best (%2) from %3 on, but the sweep ends at %4, too soon to tell whether it stops scaling.</source>
        <translation>%1 atteint 90 % de son maximum (%2) dès %3, mais le balayage s’arrête à %4, trop tôt pour dire si la montée en charge cesse.</translation>
    </message>
    <message>
        <source>%1 stops scaling at %2, within 90% of its best (%3), and dips to %4 at %5.</source>
        <translation>%1 cesse de croître à %2, à 90 % au moins de son maximum (%3), et descend à %4 pour %5.</translation>
    </message>
    <message>
        <source>Its peak is at %1 (%2 to %3).</source>
        <translation>Son maximum est à %1 (de %2 à %3).</translation>
    </message>
    <message>
        <source>Its peak is at %1.</source>
        <translation>Son maximum est à %1.</translation>
    </message>
    <message>
        <source>No run had fewer clients, so it may stop scaling earlier.</source>
        <translation>Aucune exécution n’avait moins de clients ; la montée en charge peut donc cesser plus tôt.</translation>
    </message>
    <message>
        <source>Even the smallest size is over a budget of %1.</source>
        <translation>Même la plus petite taille dépasse un budget de %1.</translation>
    </message>
    <message>
        <source>With a variant&apos;s name as its argument, it repeats only the runs of that variant.</source>
        <translation>Avec le nom d’une variante pour argument, il ne répète que les exécutions de cette variante.</translation>
    </message>
    <message>
        <source>All variants will run on one server. If they are different builds, give this script the name of one: %1</source>
        <translation>Toutes les variantes tourneront sur un même serveur. Si ce sont des builds différents, donnez à ce script le nom de l’une d’elles : %1</translation>
    </message>
    <message>
        <source>Not stored:</source>
        <translation>Non enregistrée :</translation>
    </message>
    <message>
        <source>--better takes METRIC=higher or METRIC=lower, not &quot;%1&quot;</source>
        <translation>--better accepte METRIC=higher ou METRIC=lower, et non « %1 »</translation>
    </message>
    <message>
        <source>--fail-on tripped; points at which a candidate failed or has no result: %1</source>
        <translation>--fail-on déclenché ; points où un candidat a échoué ou n’a pas de résultat : %1</translation>
    </message>
    <message>
        <source>--fail-on cannot trip, because no point has repeats on both sides</source>
        <translation>--fail-on ne peut pas se déclencher, car aucun point n’a de répétitions des deux côtés</translation>
    </message>
    <message>
        <source>--fail-on cannot trip, because %1 has no direction; give one with --better</source>
        <translation>--fail-on ne peut pas se déclencher, car %1 n’a pas de sens connu ; donnez-le avec --better</translation>
    </message>
    <message>
        <source>--fail-on needs to know the baseline; name it with --baseline, as one of: %1</source>
        <translation>--fail-on doit connaître la référence ; nommez-la avec --baseline, parmi : %1</translation>
    </message>
    <message>
        <source>The value to compare the others with; by default one named like master or unpatched, or else, without --fail-on, the first.</source>
        <translation>La valeur à laquelle comparer les autres ; par défaut celle nommée comme master ou unpatched, sinon, sans --fail-on, la première.</translation>
    </message>
    <message>
        <source>Gives a direction to a metric that has none, such as rows_per_s=higher.</source>
        <translation>Donne un sens à une mesure qui n’en a pas, par exemple rows_per_s=higher.</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 ne peut être donné qu’une fois</translation>
    </message>
    <message>
        <source>warning: runs left out, as they have another load or too few checkpoints: %1</source>
        <translation>avertissement : exécutions écartées, car elles ont une autre charge ou trop peu de checkpoints : %1</translation>
    </message>
    <message>
        <source>Runs that name no server version from %1 on are modelled as on PostgreSQL 11; --server chooses another.</source>
        <translation>Les exécutions qui n’indiquent aucune version de serveur à partir de %1 sont modélisées comme sur PostgreSQL 11 ; --server en choisit une autre.</translation>
    </message>
    <message>
        <source>Predicted, for a plan that scans the partition sequentially, as it does a small one. Each index that a plan scans is locked too.</source>
        <translation>Prédit, pour un plan qui parcourt la partition séquentiellement, comme il le fait d’une petite. Chaque index qu’un plan parcourt est verrouillé aussi.</translation>
    </message>
    <message>
        <source>With an index scan, the statement holds %1 locks.</source>
        <translation>Avec un parcours d’index, l’instruction détient %1 verrous.</translation>
    </message>
    <message>
        <source>max_locks_per_transaction, which sizes the fast path from 18; by default 64, and 128 from 19.</source>
        <translation>max_locks_per_transaction, qui dimensionne le chemin rapide à partir de 18 ; par défaut 64, et 128 à partir de 19.</translation>
    </message>
    <message>
        <source>unknown server version &quot;%1&quot;; the model covers %2 and newer</source>
        <translation>version de serveur inconnue « %1 » ; le modèle couvre %2 et les suivantes</translation>
    </message>
    <message>
        <source>The version of PostgreSQL, from %1; one after %2 is modelled as that.</source>
        <translation>La version de PostgreSQL, à partir de %1 ; une version postérieure à %2 est modélisée comme celle-ci.</translation>
    </message>
    <message>
        <source>There are too few points for the scalability law, which needs three client counts with a rate above 0.</source>
        <translation>Il y a trop peu de points pour la loi d’extensibilité, qui demande trois nombres de clients avec un débit supérieur à 0.</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run; only more load can show where it ends.</source>
        <translation>Un budget de %1 tient jusqu’à %2, le maximum exécuté ; seule une charge plus forte montrera où il cède.</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, and not at the next load that was run.</source>
        <translation>Un budget de %1 tient jusqu’à %2, mais pas à la charge suivante.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both a setting and a variable; give the variable another name</source>
        <translation>« %1 » nomme à la fois un réglage et une variable ; donnez un autre nom à la variable</translation>
    </message>
    <message>
        <source>a key can have at most %1 parts</source>
        <translation>une clé peut avoir au plus %1 parties</translation>
    </message>
    <message>
        <source>a run with its warm-up must be at least an hour shorter than the limit of %1 days</source>
        <translation>une exécution avec son préchauffage doit durer au moins une heure de moins que la limite de %1 jours</translation>
    </message>
    <message>
        <source>Withheld, because the first plannings of the prepared statements weigh too much in them: %1. Raise the duration.</source>
        <translation>Non fournies, car les premières planifications des instructions préparées y pèsent trop : %1. Augmentez la durée.</translation>
    </message>
    <message>
        <source>The statement latencies are withheld: they cover a part of the warm-up, and come to %1 ms where a transaction after it took %2 ms. Raise the duration.</source>
        <translation>Les latences des instructions ne sont pas fournies : elles couvrent une partie du préchauffage, et totalisent %1 ms alors qu’une transaction après lui a pris %2 ms. Augmentez la durée.</translation>
    </message>
    <message>
        <source>pgbench&apos;s log %1 is not whole; the disk may be full</source>
        <translation>le journal %1 de pgbench est incomplet ; le disque est peut-être plein</translation>
    </message>
    <message>
        <source>pgbench stood still: something stopped its process for a while</source>
        <translation>pgbench s’est figé : quelque chose a suspendu son processus un moment</translation>
    </message>
    <message>
        <source>no transaction finished after the warm-up</source>
        <translation>aucune transaction ne s’est terminée après le préchauffage</translation>
    </message>
    <message>
        <source>pgbench stood still for about %1 s, as on a paused machine</source>
        <translation>pgbench s’est figé environ %1 s, comme sur une machine en pause</translation>
    </message>
    <message>
        <source>a backend cannot be kept on pgbench&apos;s cores; set placement = &quot;free&quot;</source>
        <translation>un backend ne peut pas être maintenu sur les cœurs de pgbench ; mettez placement = &quot;free&quot;</translation>
    </message>
    <message>
        <source>on an existing server the set-up may not change the settings of a role, a database or the system; put them under [settings]</source>
        <translation>sur un serveur existant, la préparation ne peut pas changer les réglages d’un rôle, d’une base ou du système ; mettez-les sous [settings]</translation>
    </message>
    <message>
        <source>%1: the first plannings outweigh so short a run, so it is made again, with %2 s of warm-up and %3 s measured.</source>
        <translation>%1 : les premières planifications l’emportent sur une exécution si courte ; elle est donc refaite, avec %2 s de préchauffage et %3 s de mesure.</translation>
    </message>
    <message>
        <source>The finished runs had placement = &quot;%1&quot;, so the others get it too.</source>
        <translation>Les exécutions terminées avaient placement = &quot;%1&quot;, donc les autres l’auront aussi.</translation>
    </message>
    <message>
        <source>the DSN has the keyword %1, which this program&apos;s libpq %2 does not know</source>
        <translation>le DSN contient le mot-clé %1, que la libpq %2 de ce programme ne connaît pas</translation>
    </message>
    <message>
        <source>the DSN leads to a connection pooler such as PgBouncer, where a run cannot have a database and sessions of its own; connect to the server directly</source>
        <translation>le DSN mène à un pooler de connexions tel que PgBouncer, où une exécution ne peut avoir ni base ni sessions à elle ; connectez-vous directement au serveur</translation>
    </message>
    <message>
        <source>The runs take place in the schema %1 of your database %2, as they cannot have a database of their own: %3. What your SQL does outside that schema stays.</source>
        <translation>Les exécutions ont lieu dans le schéma %1 de votre base %2, car elles ne peuvent pas avoir de base à elles : %3. Ce que votre SQL fait hors de ce schéma reste.</translation>
    </message>
    <message>
        <source>Runs get a schema of their own, inside your database.</source>
        <translation>Les exécutions ont un schéma à elles, dans votre base.</translation>
    </message>
    <message>
        <source>Disk use cannot be seen, because the file system %1 has no device of its own.</source>
        <translation>L’activité du disque n’est pas visible, car le système de fichiers %1 n’a pas de périphérique propre.</translation>
    </message>
    <message>
        <source>fast path up to %1: %2</source>
        <translation>chemin rapide jusqu’à %1 : %2</translation>
    </message>
    <message>
        <source>fast path from %1: %2</source>
        <translation>chemin rapide dès %1 : %2</translation>
    </message>
    <message>
        <source>Locks, as measured</source>
        <translation>Verrous mesurés</translation>
    </message>
    <message>
        <source>it is encrypted; unpack the archive first</source>
        <translation>il est chiffré ; décompressez d’abord l’archive</translation>
    </message>
    <message>
        <source>its name is not in the encoding UTF-8; unpack the archive first</source>
        <translation>son nom n’est pas dans l’encodage UTF-8 ; décompressez d’abord l’archive</translation>
    </message>
    <message>
        <source>it is packed in a way that cannot be read here (%1); unpack it first</source>
        <translation>il est compressé d’une façon illisible ici (%1) ; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>its %1 lines span %2 intervals, which passes the limit of %3 empty ones in an import; look for a wrong timestamp</source>
        <translation>ses %1 lignes couvrent %2 intervalles, ce qui dépasse la limite de %3 intervalles vides par import ; cherchez un horodatage erroné</translation>
    </message>
    <message>
        <source>it ran with fsync off</source>
        <translation>elle a tourné sans fsync</translation>
    </message>
    <message>
        <source>it saw %1 checkpoints, and %2 are needed</source>
        <translation>elle a vu %1 checkpoints, et il en faut %2</translation>
    </message>
    <message>
        <source>it measured %1 s, and %2 s with %3 checkpoints are needed</source>
        <translation>elle a mesuré %1 s, et il faut %2 s avec %3 checkpoints</translation>
    </message>
    <message>
        <source>no run can carry a calibration; as for %1, %2</source>
        <translation>aucune exécution ne permet un étalonnage ; pour %1, %2</translation>
    </message>
    <message>
        <source>the model covers server versions from %1, not version %2</source>
        <translation>le modèle couvre les versions de serveur à partir de %1, et non la version %2</translation>
    </message>
    <message>
        <source>this is an input, which is never replaced; choose another name</source>
        <translation>c’est une entrée, qui n’est jamais remplacée ; choisissez un autre nom</translation>
    </message>
    <message>
        <source>it was imported, so its data and its server&apos;s settings are not known</source>
        <translation>elle a été importée, donc ses données et les réglages de son serveur sont inconnus</translation>
    </message>
    <message>
        <source>its set-up or scripts reach beyond their own database</source>
        <translation>sa préparation ou ses scripts agissent hors de leur propre base</translation>
    </message>
    <message>
        <source>it needs a password, a host or a home folder, which are not stored</source>
        <translation>il lui faut un mot de passe, un hôte ou un dossier personnel, qui ne sont pas enregistrés</translation>
    </message>
    <message>
        <source>Not run: %1.</source>
        <translation>Non exécutée : %1.</translation>
    </message>
    <message>
        <source>Each run gets a scratch database and the measured settings. One that cannot is not run.</source>
        <translation>Chaque exécution reçoit une base jetable et les réglages mesurés. Celle qui ne le peut pas n’est pas exécutée.</translation>
    </message>
    <message>
        <source>pgbench and its backends are not kept on the same cores, which matters with few clients.</source>
        <translation>pgbench et ses backends ne sont pas maintenus sur les mêmes cœurs, ce qui compte avec peu de clients.</translation>
    </message>
    <message>
        <source>Not run: the server cannot give a session the measured settings.</source>
        <translation>Non exécutée : le serveur ne peut pas donner à une session les réglages mesurés.</translation>
    </message>
    <message>
        <source>Not run: TABLESPACE_DIR names no folder.</source>
        <translation>Non exécutée : TABLESPACE_DIR ne nomme aucun dossier.</translation>
    </message>
    <message>
        <source>Nothing was repeated.</source>
        <translation>Rien n’a été répété.</translation>
    </message>
    <message>
        <source>the study is damaged (%1); to recover its sound runs: %2</source>
        <translation>l’étude est endommagée (%1) ; pour récupérer ses exécutions saines : %2</translation>
    </message>
    <message>
        <source>run %1 is lost</source>
        <translation>l’exécution %1 est perdue</translation>
    </message>
    <message>
        <source>run %1 keeps its figures, but has lost its output and its detail by second</source>
        <translation>l’exécution %1 garde ses chiffres, mais a perdu sa sortie et son détail par seconde</translation>
    </message>
    <message>
        <source>the study is damaged, and none of its runs can be recovered</source>
        <translation>l’étude est endommagée, et aucune de ses exécutions n’est récupérable</translation>
    </message>
    <message>
        <source>the file now holds another study, which was left as it is</source>
        <translation>le fichier contient maintenant une autre étude, qui a été laissée telle quelle</translation>
    </message>
    <message>
        <source>name the parameter to compare with --by PARAM; these vary: %1</source>
        <translation>indiquez le paramètre à comparer avec --by PARAM ; ceux-ci varient : %1</translation>
    </message>
    <message>
        <source>name one study to edit</source>
        <translation>indiquez une seule étude à modifier</translation>
    </message>
    <message>
        <source>give either --exclude or --include</source>
        <translation>donnez soit --exclude, soit --include</translation>
    </message>
    <message>
        <source>--remove needs --where or --run, to say which runs</source>
        <translation>--remove demande --where ou --run, pour désigner les exécutions</translation>
    </message>
    <message>
        <source>there is no run %1; the ids are: %2</source>
        <translation>il n&apos;y a pas d&apos;exécution %1 ; les identifiants sont : %2</translation>
    </message>
    <message>
        <source>Only the run with this id, which show prints under #. May be repeated.</source>
        <translation>Seulement l&apos;exécution de cet identifiant, que show affiche sous #. Peut être répété.</translation>
    </message>
    <message>
        <source>Give the runs a parameter, or take it away with KEY=. May be repeated.</source>
        <translation>Donne un paramètre aux exécutions, ou le retire avec KEY=. Peut être répété.</translation>
    </message>
    <message>
        <source>Keep the runs, but leave them out of charts and analyses.</source>
        <translation>Garde les exécutions, mais les écarte des graphiques et des analyses.</translation>
    </message>
    <message>
        <source>Undo --exclude.</source>
        <translation>Annule --exclude.</translation>
    </message>
    <message>
        <source>Give the runs this note.</source>
        <translation>Donne cette note aux exécutions.</translation>
    </message>
    <message>
        <source>Delete the runs for good.</source>
        <translation>Supprime définitivement les exécutions.</translation>
    </message>
    <message>
        <source>Mend stored runs: all at once, or not at all.</source>
        <translation>Corrige des exécutions enregistrées : toutes à la fois, ou aucune.</translation>
    </message>
    <message>
        <source>The parameter that is compared, and gives the explore chart its colours.</source>
        <translation>Le paramètre qui est comparé, et qui donne ses couleurs au graphique explore.</translation>
    </message>
    <message>
        <source>Write charts, a report, mail-ready text, data, a shell script or the experiment; the extension chooses.</source>
        <translation>Écrit des graphiques, un rapport, un texte pour un courriel, des données, un script shell ou l&apos;expérience ; l&apos;extension décide.</translation>
    </message>
    <message>
        <source>The value that the others are compared with.</source>
        <translation>La valeur à laquelle les autres sont comparées.</translation>
    </message>
    <message>
        <source>The parameter along the x axis.</source>
        <translation>Le paramètre de l&apos;axe x.</translation>
    </message>
    <message>
        <source>Keep only the runs with this value, such as clients=16 or clients=1,16. May be repeated.</source>
        <translation>Ne garde que les exécutions qui ont cette valeur, comme clients=16 ou clients=1,16. Peut être répété.</translation>
    </message>
    <message>
        <source>Forget a parameter, so that runs which differ only in it are repeats. May be repeated.</source>
        <translation>Oublie un paramètre : les exécutions qui ne diffèrent que par lui deviennent des répétitions. Peut être répété.</translation>
    </message>
    <message>
        <source>a build&apos;s name is its variant, so write --bindir NAME=DIR in place of --label variant=NAME</source>
        <translation>le nom d&apos;une compilation est sa variante ; écrivez donc --bindir NAME=DIR au lieu de --label variant=NAME</translation>
    </message>
    <message>
        <source>The study names %1. Run and use these?</source>
        <translation>L&apos;étude indique %1. Les exécuter et les utiliser ?</translation>
    </message>
    <message>
        <source>Gives every run a further parameter, as in host=big. May be repeated.</source>
        <translation>Donne à chaque exécution un paramètre de plus, comme host=big. Peut être répété.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own in the experiment, and cannot name a label</source>
        <translation>« %1 » a un sens propre dans l&apos;expérience, et ne peut pas nommer une étiquette</translation>
    </message>
    <message>
        <source>a password, a host or a home folder was blanked in this experiment; run its original file, or put them back in an exported copy and remove the line &quot;blanked&quot;</source>
        <translation>un mot de passe, un hôte ou un dossier personnel a été masqué dans cette expérience ; exécutez son fichier d&apos;origine, ou remettez-les dans une copie exportée et retirez la ligne « blanked »</translation>
    </message>
    <message>
        <source>an experiment in a study may not read files</source>
        <translation>une expérience d&apos;une étude ne peut pas lire de fichiers</translation>
    </message>
    <message>
        <source>[design]: the baseline &quot;%1&quot; is none of: %2</source>
        <translation>[design] : la référence « %1 » ne figure pas parmi : %2</translation>
    </message>
    <message>
        <source>this experiment is for an existing server; name that with --dsn</source>
        <translation>cette expérience est faite pour un serveur existant ; indiquez-le avec --dsn</translation>
    </message>
    <message>
        <source>the build %1 has changed since these runs began</source>
        <translation>la compilation %1 a changé depuis le début de ces exécutions</translation>
    </message>
    <message>
        <source>%1 is another build than before (%2, and was %3), so its runs are made again. The earlier ones stay in the study, and are never taken for repeats of these.</source>
        <translation>%1 n&apos;est plus la même compilation (%2, auparavant %3) ; ses exécutions sont donc refaites. Les précédentes restent dans l&apos;étude, et ne passent jamais pour des répétitions de celles-ci.</translation>
    </message>
    <message>
        <source>The finished runs of %1 do not record their binary. They count as done, but are never taken for repeats of new ones.</source>
        <translation>Les exécutions terminées de %1 n&apos;indiquent pas leur binaire. Elles comptent comme faites, mais ne passent jamais pour des répétitions des nouvelles.</translation>
    </message>
    <message>
        <source>the study holds no experiment; name the experiment&apos;s file, and the study with --into</source>
        <translation>l&apos;étude ne contient aucune expérience ; indiquez le fichier de l&apos;expérience, et l&apos;étude avec --into</translation>
    </message>
    <message>
        <source>geometric mean of %1 runs, from %2 to %3</source>
        <translation>moyenne géométrique de %1 exécutions, de %2 à %3</translation>
    </message>
    <message>
        <source>pgbench&apos;s debug output has no summary with it</source>
        <translation>la sortie de débogage de pgbench n&apos;est accompagnée d&apos;aucun résumé</translation>
    </message>
    <message>
        <source>no run has %1=%2; the values of %1 are: %3</source>
        <translation>aucune exécution n&apos;a %1=%2 ; les valeurs de %1 sont : %3</translation>
    </message>
    <message>
        <source>no run with %1 has %2; their values of %3 are: %4</source>
        <translation>aucune exécution avec %1 n&apos;a %2 ; leurs valeurs de %3 sont : %4</translation>
    </message>
    <message>
        <source>an experiment is not as it was stored</source>
        <translation>une expérience n&apos;est plus telle qu&apos;elle a été enregistrée</translation>
    </message>
    <message>
        <source>the experiment files are lost</source>
        <translation>les fichiers d&apos;expérience sont perdus</translation>
    </message>
    <message numerus="yes">
        <source>%n pgbench thread(s) drove %1 clients.</source>
        <translation>
            <numerusform>%n thread de pgbench a mené les %1 clients.</numerusform>
            <numerusform>%n threads de pgbench ont mené %1 clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The machine has only %n core(s).</source>
        <translation>
            <numerusform>La machine n&apos;a que %n cœur.</numerusform>
            <numerusform>La machine n&apos;a que %n cœurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n run(s) that copy others.</source>
        <translation>
            <numerusform>%n exécution écartée, car elle en copie une autre.</numerusform>
            <numerusform>%n exécutions écartées, car elles en copient d&apos;autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out the experiments in which %1 did not run: %2. --where experiment=NAME chooses one.</source>
        <translation>Expériences écartées, car %1 n&apos;y figure pas : %2. --where experiment=NAME en choisit une.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n point(s) at which %2 ran and %1 did not (first: %3).</source>
        <translation>
            <numerusform>%n point écarté, où %2 a été exécuté et pas %1 : %3.</numerusform>
            <numerusform>%n points écartés, où %2 a été exécuté et pas %1 (le premier : %3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n partition(s)</source>
        <translation>
            <numerusform>%n partition</numerusform>
            <numerusform>%n partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n client(s)</source>
        <translation>
            <numerusform>%n client</numerusform>
            <numerusform>%n clients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the time is stalled at or under %2 tps, in %n episode(s) of up to %3 s.</source>
        <translation>
            <numerusform>%1 du temps est bloqué à %2 tps ou moins, en un épisode de %3 s.</numerusform>
            <numerusform>%1 du temps est bloqué à %2 tps ou moins, en %n épisodes d&apos;au plus %3 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of %1 could not be read; the first is line %2.</source>
        <translation>
            <numerusform>%n ligne de %1 n&apos;a pas pu être lue : la ligne %2.</numerusform>
            <numerusform>%n lignes de %1 n&apos;ont pas pu être lues ; la première est la ligne %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Experiment file</source>
        <translation>Fichier d&apos;expérience</translation>
    </message>
    <message>
        <source>none of these runs has its experiment with it; only a study that benchscope run wrote in format 2 holds one</source>
        <translation>aucune de ces exécutions n&apos;est accompagnée de son expérience ; seule une étude écrite par benchscope run au format 2 en contient</translation>
    </message>
    <message>
        <source>a file holds one experiment; choose with --where experiment=NAME among: %1</source>
        <translation>un fichier contient une seule expérience ; choisissez avec --where experiment=NAME parmi : %1</translation>
    </message>
    <message>
        <source>Name the parts of the paths, as in &apos;{kernel}/{repeat}/{workload}-{clients}.log&apos;. Other files are left out.</source>
        <translation>Nomme les parties des chemins, comme dans &apos;{kernel}/{repeat}/{workload}-{clients}.log&apos;. Les autres fichiers sont écartés.</translation>
    </message>
    <message>
        <source>Name the columns of a table that has no header, as in clients,tps. _ leaves one out.</source>
        <translation>Nomme les colonnes d&apos;un tableau sans en-tête, comme dans clients,tps. _ en écarte une.</translation>
    </message>
    <message>
        <source>Say what a table&apos;s unnamed figures are, such as tps or latency_ms.</source>
        <translation>Indique ce que sont les chiffres sans nom d&apos;un tableau, par exemple tps ou latency_ms.</translation>
    </message>
    <message>
        <source>Leave out the files or folders that match, such as &apos;warmup*&apos;. May be repeated.</source>
        <translation>Écarte les fichiers ou dossiers correspondants, par exemple &apos;warmup*&apos;. Peut être répété.</translation>
    </message>
    <message>
        <source>it is not BenchBase&apos;s summary, which has a number as &quot;%1&quot;</source>
        <translation>ce n&apos;est pas un résumé de BenchBase, qui donne un nombre pour « %1 »</translation>
    </message>
    <message>
        <source>line %1 does not give NOPM and TPM as HammerDB writes them</source>
        <translation>la ligne %1 ne donne pas NOPM et TPM comme HammerDB les écrit</translation>
    </message>
    <message>
        <source>line %1 gives no tps as sysbench writes it</source>
        <translation>la ligne %1 ne donne pas de tps comme sysbench l&apos;écrit</translation>
    </message>
    <message>
        <source>the number on line %1 is not spelled as sysbench writes it</source>
        <translation>le nombre de la ligne %1 n&apos;est pas écrit comme sysbench l&apos;écrit</translation>
    </message>
    <message>
        <source>it is neither text in the encoding UTF-8 or UTF-16 nor an archive</source>
        <translation>ce n&apos;est ni du texte en codage UTF-8 ou UTF-16, ni une archive</translation>
    </message>
    <message>
        <source>it is hidden, or belongs to the operating system</source>
        <translation>il est caché, ou appartient au système d&apos;exploitation</translation>
    </message>
    <message>
        <source>it is a copy of a log that was read</source>
        <translation>c&apos;est la copie d&apos;un journal déjà lu</translation>
    </message>
    <message>
        <source>it has BenchBase&apos;s header, but no row as BenchBase writes them</source>
        <translation>il a l&apos;en-tête de BenchBase, mais aucune ligne comme BenchBase les écrit</translation>
    </message>
    <message>
        <source>it holds BenchBase&apos;s windows for one type of transaction, which are no run</source>
        <translation>il contient les fenêtres de BenchBase pour un seul type de transaction, ce qui n&apos;est pas une exécution</translation>
    </message>
    <message>
        <source>it is a program or a configuration</source>
        <translation>c&apos;est un programme ou une configuration</translation>
    </message>
    <message>
        <source>its few lines of a log are taken for an illustration</source>
        <translation>ses quelques lignes de journal sont prises pour une illustration</translation>
    </message>
    <message>
        <source>it is a copy of a run in %1</source>
        <translation>c&apos;est la copie d&apos;une exécution de %1</translation>
    </message>
    <message>
        <source>it is the average of runs whose own output was read</source>
        <translation>c&apos;est la moyenne d&apos;exécutions dont la sortie a été lue</translation>
    </message>
    <message>
        <source>it restates a run whose own output was read</source>
        <translation>cela redit une exécution dont la sortie a été lue</translation>
    </message>
    <message>
        <source>it fits no one result in its folder</source>
        <translation>il ne correspond pas à un seul résultat de son dossier</translation>
    </message>
    <message>
        <source>another file of the run says the same, or more</source>
        <translation>un autre fichier de l&apos;exécution en dit autant, ou plus</translation>
    </message>
    <message>
        <source>it is a link to a folder, or no ordinary file; name it to have it read</source>
        <translation>c&apos;est un lien vers un dossier, ou un fichier spécial ; nommez-le pour qu&apos;il soit lu</translation>
    </message>
    <message>
        <source>--skip takes a pattern such as &apos;warmup*&apos;, not &quot;%1&quot;</source>
        <translation>--skip attend un motif comme &apos;warmup*&apos;, et non « %1 »</translation>
    </message>
    <message>
        <source>--layout takes names in braces, such as &apos;{variant}/{clients}.log&apos;, not &quot;%1&quot;</source>
        <translation>--layout attend des noms entre accolades, comme &apos;{variant}/{clients}.log&apos;, et non « %1 »</translation>
    </message>
    <message>
        <source>it matches --skip %1</source>
        <translation>il correspond à --skip %1</translation>
    </message>
    <message>
        <source>it does not match --layout</source>
        <translation>il ne correspond pas à --layout</translation>
    </message>
    <message>
        <source>the line cannot be read</source>
        <translation>la ligne est illisible</translation>
    </message>
    <message numerus="yes">
        <source>%n further line(s) cannot be read</source>
        <translation>
            <numerusform>%n autre ligne illisible</numerusform>
            <numerusform>%n autres lignes illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>it is named _</source>
        <translation>elle est nommée _</translation>
    </message>
    <message>
        <source>another column has the rate without connection time</source>
        <translation>une autre colonne donne le débit sans le temps de connexion</translation>
    </message>
    <message>
        <source>its values follow from the other columns</source>
        <translation>ses valeurs se déduisent des autres colonnes</translation>
    </message>
    <message>
        <source>the table has no header; name its columns, as in --header %1</source>
        <translation>le tableau n&apos;a pas d&apos;en-tête ; nommez ses colonnes, comme dans --header %1</translation>
    </message>
    <message>
        <source>the table has no header; name its columns, with tps or a latency among them, in place of those of --header %1</source>
        <translation>le tableau n&apos;a pas d&apos;en-tête ; nommez ses colonnes, dont tps ou une latence, à la place de celles de --header %1</translation>
    </message>
    <message>
        <source>no heading of the table (%1) says what its figures are; if they are all %2, as the text above it suggests, give --cells %2</source>
        <translation>aucun en-tête du tableau (%1) ne dit ce que sont ses chiffres ; si tous sont des %2, comme le suggère le texte au-dessus, donnez --cells %2</translation>
    </message>
    <message>
        <source>no heading of the table (%1) says what its figures are; name them all with --cells METRIC, or one column with --column HEADING=METRIC, where METRIC is tps, latency_ms or your own name</source>
        <translation>aucun en-tête du tableau (%1) ne dit ce que sont ses chiffres ; nommez-les tous avec --cells METRIC, ou une colonne avec --column HEADING=METRIC, où METRIC est tps, latency_ms ou un nom à vous</translation>
    </message>
    <message>
        <source>its rows are the moments of a run, and give no tps</source>
        <translation>ses lignes sont les instants d&apos;une exécution, et ne donnent pas de tps</translation>
    </message>
    <message>
        <source>its rows are the moments of a run, and lie less than a second apart</source>
        <translation>ses lignes sont les instants d&apos;une exécution, à moins d&apos;une seconde d&apos;écart</translation>
    </message>
    <message>
        <source>the rows of the table are percentiles of one run</source>
        <translation>les lignes du tableau sont les centiles d&apos;une seule exécution</translation>
    </message>
    <message>
        <source>no heading of the table names a result</source>
        <translation>aucun en-tête du tableau ne nomme un résultat</translation>
    </message>
    <message>
        <source>the row is cut off</source>
        <translation>la ligne est coupée</translation>
    </message>
    <message>
        <source>the row is an average, a total or a ratio of the others</source>
        <translation>la ligne est une moyenne, un total ou un rapport des autres</translation>
    </message>
    <message>
        <source>the row has no figure</source>
        <translation>la ligne n&apos;a aucun chiffre</translation>
    </message>
    <message>
        <source>a timeline has only tps and the average latency</source>
        <translation>une chronologie n&apos;a que le tps et la latence moyenne</translation>
    </message>
    <message>
        <source>column &quot;%1&quot;: %2</source>
        <translation>colonne « %1 » : %2</translation>
    </message>
    <message>
        <source>a lone figure in a sentence may be a remark</source>
        <translation>un chiffre isolé dans une phrase peut n&apos;être qu&apos;une remarque</translation>
    </message>
    <message>
        <source>it is the average of the figures above it</source>
        <translation>c&apos;est la moyenne des chiffres au-dessus</translation>
    </message>
    <message>
        <source>nothing says what the figures of this list are; say it with --cells METRIC</source>
        <translation>rien ne dit ce que sont les chiffres de cette liste ; indiquez-le avec --cells METRIC</translation>
    </message>
    <message>
        <source>it quotes a line that was read</source>
        <translation>cela cite une ligne déjà lue</translation>
    </message>
    <message>
        <source>the line may describe a run that stands elsewhere</source>
        <translation>la ligne décrit peut-être une exécution qui figure ailleurs</translation>
    </message>
    <message>
        <source>this output of sysbench or HammerDB gives no rate of transactions</source>
        <translation>cette sortie de sysbench ou de HammerDB ne donne pas de débit de transactions</translation>
    </message>
    <message>
        <source>the text is in the encoding of a mail&apos;s or a web page&apos;s source; copy it from where it is shown</source>
        <translation>le texte est dans le codage de la source d&apos;un courriel ou d&apos;une page web ; copiez-le là où il s&apos;affiche</translation>
    </message>
    <message>
        <source>its encoding is not UTF-8, nor UTF-16 with a byte order mark; save it as UTF-8</source>
        <translation>son codage n&apos;est ni UTF-8, ni UTF-16 avec marque d&apos;ordre des octets ; enregistrez-le en UTF-8</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) left out:</source>
        <translation>
            <numerusform>%n élément écarté :</numerusform>
            <numerusform>%n éléments écartés :</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further reason(s); show --format json lists all</source>
        <translation>
            <numerusform>%n autre raison ; show --format json donne tout</numerusform>
            <numerusform>%n autres raisons ; show --format json donne tout</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (et %2 de plus)</translation>
    </message>
    <message>
        <source>The paths say several things. Give them names of your own, as in --layout %1</source>
        <translation>Les chemins disent plusieurs choses. Donnez-leur vos propres noms, comme dans --layout %1</translation>
    </message>
    <message>
        <source>The runs after &quot;%1&quot; have the parameters of earlier ones, and were kept apart. If they are repeats of those, give --drop section.</source>
        <translation>Les exécutions après « %1 » ont les paramètres d&apos;exécutions antérieures, et ont été tenues à part. Si ce sont leurs répétitions, donnez --drop section.</translation>
    </message>
    <message>
        <source>The numbers %1 in the names do not count 1, 2, 3, so their runs were kept apart. Say with --layout what they are, or that they are a {repeat}.</source>
        <translation>Les nombres %1 des noms ne comptent pas 1, 2, 3 ; leurs exécutions ont donc été tenues à part. Dites avec --layout ce qu&apos;ils sont, ou qu&apos;ils sont un {repeat}.</translation>
    </message>
    <message>
        <source>In %1, the time jumps by %2 s at line %3: lines are missing there.</source>
        <translation>Dans %1, le temps saute de %2 s à la ligne %3 : il y manque des lignes.</translation>
    </message>
    <message>
        <source>The histogram holds %1 of %2 transactions, and was left out.</source>
        <translation>L&apos;histogramme contient %1 transactions sur %2, et a été écarté.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnus</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>par exemple %1</translation>
    </message>
    <message>
        <source>Use the proposal</source>
        <translation>Utiliser la proposition</translation>
    </message>
    <message>
        <source>it rounds or averages a table in %1</source>
        <translation>il arrondit un tableau de %1 ou en donne la moyenne</translation>
    </message>
    <message>
        <source>the baseline &quot;%1&quot; is no value of a parameter that lacks one; give one for each of: %2</source>
        <translation>la référence « %1 » n’est la valeur d’aucun paramètre qui en manque ; donnez-en une pour chacun de : %2</translation>
    </message>
    <message>
        <source>The parameter whose values are compared, such as variant. Commas separate several.</source>
        <translation>Le paramètre dont les valeurs sont comparées, par exemple variant. Des virgules en séparent plusieurs.</translation>
    </message>
    <message>
        <source>The metric to compare, such as p99_ms or stall_share; by default tps. Commas separate several.</source>
        <translation>La mesure à comparer, par exemple p99_ms ou stall_share ; par défaut tps. Des virgules en séparent plusieurs.</translation>
    </message>
    <message>
        <source>What a picture is for: mail, slide or paper.</source>
        <translation>L’usage de l’image : mail, slide ou paper.</translation>
    </message>
    <message>
        <source>Multiplies a PNG&apos;s pixels: 1 with --size, or else the preset&apos;s own or 2.</source>
        <translation>Multiplie les pixels d’un PNG : 1 avec --size, sinon le facteur du préréglage ou 2.</translation>
    </message>
    <message>
        <source>Next, to write the mail (or a chart, with .png):</source>
        <translation>Ensuite, pour écrire le courriel (ou un graphique, avec .png) :</translation>
    </message>
    <message>
        <source>Next, to keep the runs for charts and mails:</source>
        <translation>Ensuite, pour garder les exécutions en vue de graphiques et de courriels :</translation>
    </message>
    <message>
        <source>Next, to add the repeats that a verdict needs:</source>
        <translation>Ensuite, pour ajouter les répétitions qu’exige un verdict :</translation>
    </message>
    <message>
        <source>Also prints a row for each run.</source>
        <translation>Affiche aussi une ligne par exécution.</translation>
    </message>
    <message>
        <source>Say what the runs answer, with a row for each point.</source>
        <translation>Dit ce que répondent les exécutions, avec une ligne par point.</translation>
    </message>
    <message>
        <source>%1 can be changed in this way only in the TOML text</source>
        <translation>%1 ne peut être modifié ainsi que dans le texte TOML</translation>
    </message>
    <message>
        <source>ratios to %1</source>
        <translation>ratios par rapport à %1</translation>
    </message>
    <message>
        <source>plain table</source>
        <translation>table simple</translation>
    </message>
    <message>
        <source>ratios to the top row</source>
        <translation>ratios par rapport à la première ligne</translation>
    </message>
    <message>
        <source>coloured by %1</source>
        <translation>couleur selon %1</translation>
    </message>
    <message>
        <source>Shows the %1 of %2 set-ups that stall most.</source>
        <translation>Montre les %1 configurations sur %2 qui ralentissent le plus.</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>Pourquoi : %1</translation>
    </message>
    <message>
        <source>time since the start of the run (%1)</source>
        <translation>temps depuis le début de l’exécution (%1)</translation>
    </message>
    <message>
        <source>%1, log)</source>
        <extracomment>%1 ends in an open bracket and a unit, as &quot;latency (ms&quot;.</extracomment>
        <translation>%1, log)</translation>
    </message>
    <message>
        <source>%1 (log)</source>
        <translation>%1 (log)</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>entre %1 et %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>about %1, extrapolated</source>
        <translation>environ %1, extrapolé</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>Under a name: the most partitions within the budget, by the fitted law where there is one.</source>
        <translation>Sous un nom : le plus de partitions tenant dans le budget, d’après la loi ajustée s’il y en a une.</translation>
    </message>
    <message>
        <source>At %1, the fewest that were run, latency is already over %2</source>
        <translation>À %1, le minimum exécuté, la latence dépasse déjà %2</translation>
    </message>
    <message>
        <source>Up to %1, the most that were run, stay within %2</source>
        <translation>Jusqu’à %1, le maximum exécuté, la latence reste sous %2</translation>
    </message>
    <message>
        <source>A budget of %1 runs out between %2 and %3</source>
        <translation>Un budget de %1 est dépassé entre %2 et %3</translation>
    </message>
    <message>
        <source>Up to about %1 stay within %2</source>
        <translation>Jusqu’à environ %1, la latence reste sous %2</translation>
    </message>
    <message>
        <source>locks leave the fast path at %1</source>
        <translation>les verrous quittent le chemin rapide à %1</translation>
    </message>
    <message>
        <source>locks stay on the fast path</source>
        <translation>les verrous restent sur le chemin rapide</translation>
    </message>
    <message>
        <source>on PostgreSQL %1, %2</source>
        <translation>sur PostgreSQL %1, %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>A transaction took %1.</source>
        <translation>Une transaction a pris %1.</translation>
    </message>
    <message>
        <source>A transaction took %1, and %2. Nothing was run in between.</source>
        <translation>Une transaction a pris %1, et %2. Rien n’a été exécuté entre les deux.</translation>
    </message>
    <message>
        <source>A transaction took %1, and %2. A fitted law gives the count in between.</source>
        <translation>Une transaction a pris %1, et %2. Une loi ajustée donne le nombre entre les deux.</translation>
    </message>
    <message>
        <source>within the budget</source>
        <translation>dans le budget</translation>
    </message>
    <message>
        <source>it runs out in here</source>
        <translation>il est dépassé ici</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>Chiffres publiés</translation>
    </message>
    <message>
        <source>How many partitions can I afford?</source>
        <translation>Combien de partitions puis-je me permettre ?</translation>
    </message>
    <message>
        <source>Only the locks follow your choices; the latencies are those of the runs.</source>
        <translation>Seuls les verrous suivent vos choix ; les latences sont celles des exécutions.</translation>
    </message>
    <message>
        <source>plain tables</source>
        <translation>tables simples</translation>
    </message>
    <message>
        <source>Shows %1 of %2 series; the other %3 lie between the highest and the lowest.</source>
        <translation>Montre %1 séries sur %2 ; les %3 autres se situent entre les plus hautes et les plus basses.</translation>
    </message>
    <message>
        <source>cliff</source>
        <translation>rupture</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>pic %1</translation>
    </message>
    <message>
        <source>change against the baseline</source>
        <translation>écart par rapport à la référence</translation>
    </message>
    <message>
        <source>%1 (%2 → %3)</source>
        <translation>%1 (%2 → %3)</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>médiane %1</translation>
    </message>
    <message>
        <source>median %1, no stalls</source>
        <translation>médiane %1, sans ralentissement</translation>
    </message>
    <message>
        <source>median %1, %2 stalled</source>
        <translation>médiane %1, %2 au ralenti</translation>
    </message>
    <message>
        <source>bars: %1; line: median</source>
        <translation>barres : %1 ; trait : médiane</translation>
    </message>
    <message>
        <source>boxes: lowest, quartiles and highest</source>
        <translation>boîtes : minimum, quartiles et maximum</translation>
    </message>
    <message>
        <source>stalled: at or under %1 tps</source>
        <translation>ralenti : %1 tps ou moins</translation>
    </message>
    <message>
        <source>In the model it visits every pair of partitions, so twice as many take up to four times as long.</source>
        <translation>Dans le modèle, l’instruction visite chaque paire de partitions : en doubler le nombre peut quadrupler sa durée.</translation>
    </message>
    <message>
        <source>In the model it opens every partition, so twice as many take up to twice as long.</source>
        <translation>Dans le modèle, l’instruction ouvre chaque partition : en doubler le nombre peut doubler sa durée.</translation>
    </message>
    <message>
        <source>In the model it touches one partition, however many there are.</source>
        <translation>Dans le modèle, l’instruction ne touche qu’une partition, quel qu’en soit le nombre.</translation>
    </message>
    <message>
        <source>Which statement slows down, and why?</source>
        <translation>Quelle instruction ralentit, et pourquoi ?</translation>
    </message>
    <message>
        <source>%1 takes %2× as long at %3 as at %4</source>
        <translation>%1 prend %2× plus de temps à %3 qu’à %4</translation>
    </message>
    <message>
        <source>The model misses these runs by up to %1, so trust the points.</source>
        <translation>Le modèle s’écarte de ces exécutions jusqu’à %1 ; fiez-vous aux points.</translation>
    </message>
    <message>
        <source>fast path: %1 locks</source>
        <translation>chemin rapide : %1 verrous</translation>
    </message>
    <message>
        <source>measured, all statements</source>
        <translation>mesuré, toutes instructions</translation>
    </message>
    <message>
        <source>Its sixth execution may build a generic plan, and take %1 locks.</source>
        <translation>Sa sixième exécution peut construire un plan générique, et prendre %1 verrous.</translation>
    </message>
    <message>
        <source>On PostgreSQL %1, one %2 takes %3 locks at %4</source>
        <translation>Sur PostgreSQL %1, un %2 prend %3 verrous à %4</translation>
    </message>
    <message>
        <source>dashed lines are modelled</source>
        <translation>les tirets sont modélisés</translation>
    </message>
    <message>
        <source>A connection keeps its first few locks to itself: the fast path. The rest go to a shared table, where connections wait for each other.</source>
        <translation>Une connexion garde pour elle ses premiers verrous : c’est le chemin rapide. Les autres vont dans une table partagée, où les connexions s’attendent.</translation>
    </message>
    <message>
        <source>indexes: %1</source>
        <translation>index : %1</translation>
    </message>
    <message>
        <source>These runs took other locks than the model says. Trust the measured line.</source>
        <translation>Ces exécutions ont pris d’autres verrous que ne le dit le modèle. Fiez-vous à la ligne mesurée.</translation>
    </message>
    <message>
        <source>No run is shown.</source>
        <translation>Aucune exécution n’est affichée.</translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation>meilleur : %1</translation>
    </message>
    <message>
        <source>Further answers, whose points are in the tables: %1</source>
        <translation>Autres réponses, dont les points sont dans les tableaux : %1</translation>
    </message>
    <message>
        <source>There must be at least as many keys as partitions.</source>
        <translation>Il faut au moins autant de clés que de partitions.</translation>
    </message>
    <message>
        <source>your bounds</source>
        <translation>vos bornes</translation>
    </message>
    <message>
        <source>Hash, range and list all spread these rows evenly over %1</source>
        <translation>Hash, range et list répartissent tous ces lignes également sur %1</translation>
    </message>
    <message>
        <source>Hash, range or list?</source>
        <translation>Hash, range ou list ?</translation>
    </message>
    <message>
        <source>Hash scatters the keys. Range keeps neighbours together: busy keys crowd one partition, but a query for a stretch of keys reads few. These lists take the keys in turn.</source>
        <translation>Hash disperse les clés. Range garde les voisines ensemble : les clés fréquentes encombrent une partition, mais une requête sur une plage de clés en lit peu. Ces listes prennent les clés à tour de rôle.</translation>
    </message>
    <message>
        <source>dotted line: an even share</source>
        <translation>pointillés : une part égale</translation>
    </message>
    <message>
        <source>the lowest keys have the most rows</source>
        <translation>les plus petites clés ont le plus de lignes</translation>
    </message>
    <message>
        <source>The slowest %1 of %2 statements.</source>
        <translation>Les %1 instructions les plus lentes sur %2.</translation>
    </message>
    <message>
        <source>failed or skipped</source>
        <translation>échouées ou sautées</translation>
    </message>
    <message>
        <source>dots are repeats</source>
        <translation>les points sont les répétitions</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>transaction</source>
        <translation>transaction</translation>
    </message>
    <message>
        <source>dashed lines are fitted laws</source>
        <translation>les tirets sont les lois ajustées</translation>
    </message>
    <message>
        <source>plain tables are placed by their size</source>
        <translation>les tables simples sont placées selon leur taille</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>ralentissement</translation>
    </message>
    <message>
        <source>Real dirty pages fix the number of tablespaces. Choose another picture.</source>
        <translation>De vraies pages modifiées fixent le nombre de tablespaces. Choisissez un autre graphique.</translation>
    </message>
    <message>
        <source>With the WAL on a disk of its own, no commit waits for a checkpoint either way</source>
        <translation>Avec le WAL sur son propre disque, aucun commit n’attend un checkpoint, dans les deux cas</translation>
    </message>
    <message>
        <source>one disk</source>
        <translation>un seul disque</translation>
    </message>
    <message>
        <source>With %1 on %2, separate flushing would change nothing</source>
        <translation>Avec %1 sur %2, un vidage séparé ne changerait rien</translation>
    </message>
    <message>
        <source>With %1 on %2, separate flushing would give %3 more tps</source>
        <translation>Avec %1 sur %2, un vidage séparé donnerait %3 de tps en plus</translation>
    </message>
    <message>
        <source>With %1 on %2, separate flushing would give %3 less tps</source>
        <translation>Avec %1 sur %2, un vidage séparé donnerait %3 de tps en moins</translation>
    </message>
    <message>
        <source>shared context, as PostgreSQL has</source>
        <translation>contexte partagé, comme dans PostgreSQL</translation>
    </message>
    <message>
        <source>separate contexts, as proposed</source>
        <translation>contextes séparés, comme proposé</translation>
    </message>
    <message>
        <source>checkpoint %1 late</source>
        <translation>checkpoint en retard de %1</translation>
    </message>
    <message>
        <source>disk %1 busy</source>
        <translation>disque occupé à %1</translation>
    </message>
    <message>
        <source>A checkpoint gathers written pages in a list, its context, before it flushes them to disk. With one list for all tablespaces it jumps between files %1 times; with one for each, %2 times.</source>
        <translation>Un checkpoint rassemble les pages écrites dans une liste, son contexte, avant de les vider sur le disque. Avec une liste pour tous les tablespaces, il change %1 fois de fichier ; avec une pour chacun, %2 fois.</translation>
    </message>
    <message>
        <source>Would it help to flush each tablespace separately?</source>
        <translation>Vider chaque tablespace séparément aiderait-il ?</translation>
    </message>
    <message>
        <source>A model, not a measurement: no server has separate contexts.</source>
        <translation>Un modèle, pas une mesure : aucun serveur n’a de contextes séparés.</translation>
    </message>
    <message>
        <source>%1 (measured)</source>
        <translation>%1 (mesuré)</translation>
    </message>
    <message>
        <source>stalled share</source>
        <translation>part au ralenti</translation>
    </message>
    <message>
        <source>it judges the results</source>
        <translation>elle juge les résultats</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n run(s) marked as excluded.</source>
        <translation>
            <numerusform>%n exécution marquée comme exclue a été écartée.</numerusform>
            <numerusform>%n exécutions marquées comme exclues ont été écartées.</numerusform>
        </translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>The table has the first %1 of %2 rows.</source>
        <translation>Le tableau contient les %1 premières lignes sur %2.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 experiments.</source>
        <translation>Ce sont les %1 premières expériences sur %2.</translation>
    </message>
    <message>
        <source>In all experiments: %1.</source>
        <translation>Dans toutes les expériences : %1.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points : %1</translation>
    </message>
    <message>
        <source>point</source>
        <translation>point</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>ratio</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>intervalle à 95 %</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>exécutions</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sans résultat</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Dans le temps</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>some runs</source>
        <translation>certaines exécutions</translation>
    </message>
    <message>
        <source>runs of %1</source>
        <translation>exécutions de %1</translation>
    </message>
    <message>
        <source>Set-up: %1.</source>
        <translation>Configuration : %1.</translation>
    </message>
    <message>
        <source>To repeat it: benchscope run %1, with this file:</source>
        <translation>Pour la répéter : benchscope run %1, avec ce fichier :</translation>
    </message>
    <message>
        <source>The command was:</source>
        <translation>La commande était :</translation>
    </message>
    <message>
        <source>The first command was:</source>
        <translation>La première commande était :</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The stalls begin at %1.</source>
        <translation>Les ralentissements commencent à %1.</translation>
    </message>
    <message>
        <source>A stall is a rate at or under %1.</source>
        <translation>Un ralentissement est un débit de %1 ou moins.</translation>
    </message>
    <message>
        <source>%1 of the added time is spent on the CPU, not in waits.</source>
        <translation>%1 du temps ajouté se passe sur le processeur, non en attente.</translation>
    </message>
    <message>
        <source>%1 of the backends&apos; time is spent on the CPU.</source>
        <translation>%1 du temps des processus serveur se passe sur le processeur.</translation>
    </message>
    <message>
        <source>%1 of the added time is spent waiting for %2.</source>
        <translation>%1 du temps ajouté se passe à attendre %2.</translation>
    </message>
    <message>
        <source>%1 of the backends&apos; time is spent waiting for %2.</source>
        <translation>%1 du temps des processus serveur se passe à attendre %2.</translation>
    </message>
    <message>
        <source>Each transaction holds %1 locks, against %2.</source>
        <translation>Chaque transaction tient %1 verrous, contre %2.</translation>
    </message>
    <message>
        <source>Each transaction holds %1 locks, %2 of them in the shared lock table.</source>
        <translation>Chaque transaction tient %1 verrous, dont %2 dans la table partagée.</translation>
    </message>
    <message>
        <source>%1 carries %2 of the change: it takes %3, against %4.</source>
        <translation>%1 porte %2 de l’écart : il prend %3, contre %4.</translation>
    </message>
    <message>
        <source>%1 takes %2 of the time (%3).</source>
        <translation>%1 prend %2 du temps (%3).</translation>
    </message>
    <message>
        <source>each %1 takes %2 locks</source>
        <translation>chaque %1 prend %2 verrous</translation>
    </message>
    <message>
        <source>any statement takes at least %1 locks</source>
        <translation>toute instruction prend au moins %1 verrous</translation>
    </message>
    <message>
        <source>The lock model (not measured) says that %1 in PostgreSQL %2.</source>
        <translation>Le modèle des verrous (non mesuré) indique que %1 dans PostgreSQL %2.</translation>
    </message>
    <message>
        <source>The lock model (not measured) says that %1, if the server is PostgreSQL %2 or older.</source>
        <translation>Le modèle des verrous (non mesuré) indique que %1, si le serveur est PostgreSQL %2 ou antérieur.</translation>
    </message>
    <message>
        <source>The rate falls by %1 from %2 to %3 clients, and so the gap widens.</source>
        <translation>Le débit baisse de %1 entre %2 et %3 clients, et l’écart se creuse donc.</translation>
    </message>
    <message>
        <source>The stalls keep the pace of checkpoint_timeout, %1.</source>
        <translation>Les ralentissements suivent le rythme de checkpoint_timeout, %1.</translation>
    </message>
    <message>
        <source>For %1, %2</source>
        <translation>Pour %1, %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>The sides also differ in %1.</source>
        <translation>Les deux côtés diffèrent aussi par %1.</translation>
    </message>
    <message>
        <source>Run them again with the same values.</source>
        <translation>Relancez-les avec les mêmes valeurs.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) gave no result: %1</source>
        <translation>
            <numerusform>%n exécution n’a pas donné de résultat : %1</numerusform>
            <numerusform>%n exécutions n’ont pas donné de résultat : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the transactions failed, against %2 in the baseline, and the figures cover only the others.</source>
        <translation>%1 des transactions ont échoué, contre %2 pour la référence, et les chiffres ne portent que sur les autres.</translation>
    </message>
    <message>
        <source>Look for serialization failures and deadlocks.</source>
        <translation>Cherchez des échecs de sérialisation et des interblocages.</translation>
    </message>
    <message>
        <source>Not repeated: one run of %1 each, so there is no interval.</source>
        <translation>Non répété : une seule exécution de %1 par point, donc pas d’intervalle.</translation>
    </message>
    <message>
        <source>Not repeated: one run each, so there is no interval.</source>
        <translation>Non répété : une seule exécution par point, donc pas d’intervalle.</translation>
    </message>
    <message>
        <source>Run each point three times or more%1.</source>
        <translation>Exécutez chaque point au moins trois fois%1.</translation>
    </message>
    <message>
        <source>The runs are too noisy for a verdict.</source>
        <translation>Les exécutions sont trop bruitées pour un verdict.</translation>
    </message>
    <message>
        <source>At %1 of %2 points, the runs are too noisy for a verdict.</source>
        <translation>Sur %1 des %2 points, les exécutions sont trop bruitées pour un verdict.</translation>
    </message>
    <message numerus="yes">
        <source>Add about %n repeat(s)%1.</source>
        <translation>
            <numerusform>Ajoutez environ %n répétition%1.</numerusform>
            <numerusform>Ajoutez environ %n répétitions%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides are not known to have run in turns, so a drift of the machine could pass for a change.</source>
        <translation>Rien n’indique que les deux côtés aient tourné en alternance ; une dérive de la machine pourrait donc passer pour un écart.</translation>
    </message>
    <message>
        <source>benchscope run interleaves them.</source>
        <translation>benchscope run les fait alterner.</translation>
    </message>
    <message>
        <source>Runs at a fixed rate have the same tps by design.</source>
        <translation>À débit fixe, les exécutions ont par construction le même tps.</translation>
    </message>
    <message>
        <source>Compare their latency (--metric latency_avg_ms).</source>
        <translation>Comparez leur latence (--metric latency_avg_ms).</translation>
    </message>
    <message>
        <source>Whether more %1 is better is not known, so it gets no verdict.</source>
        <translation>On ne sait pas s’il vaut mieux plus ou moins de %1 ; il n’y a donc pas de verdict.</translation>
    </message>
    <message>
        <source>Say which with --better %1=higher or --better %1=lower.</source>
        <translation>Précisez-le avec --better %1=higher ou --better %1=lower.</translation>
    </message>
    <message>
        <source>In %1 of %2 runs, %3</source>
        <translation>Dans %1 des %2 exécutions, %3</translation>
    </message>
    <message>
        <source>Run at a fixed rate%1 to measure it.</source>
        <translation>Exécutez à débit fixe%1 pour la mesurer.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 give %2</source>
        <translation>%1 donnent %2</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 donne %2</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 moins</translation>
    </message>
    <message>
        <source>from %1 lower to %2 higher %3 than %4</source>
        <translation>de %1 moins à %2 plus de %3 que %4</translation>
    </message>
    <message>
        <source>%1 the %2 of %3</source>
        <translation>%1 plus de %2 que %3</translation>
    </message>
    <message>
        <source>%1 higher %2 than %3</source>
        <translation>%1 de %2 de plus que %3</translation>
    </message>
    <message>
        <source>%1 lower %2 than %3</source>
        <translation>%1 moins de %2 que %3</translation>
    </message>
    <message>
        <source>the same %1 as %2</source>
        <translation>autant de %1 que %2</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 plus lent</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 plus rapide</translation>
    </message>
    <message>
        <source>%1 client counts</source>
        <translation>%1 nombres de clients</translation>
    </message>
    <message>
        <source>%1 partition counts</source>
        <translation>%1 nombres de partitions</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>%1, at %2 of %3</source>
        <translation>%1, pour %2 des %3</translation>
    </message>
    <message>
        <source>%1, at both points</source>
        <translation>%1, aux deux points</translation>
    </message>
    <message>
        <source>%1, at all %2</source>
        <translation>%1, pour les %2</translation>
    </message>
    <message>
        <source>%1 of the time is stalled with %2, against %3 with %4</source>
        <translation>%1 du temps est au ralenti avec %2, contre %3 avec %4</translation>
    </message>
    <message>
        <source>%1 (%2 → %3; 95%: %4)</source>
        <translation>%1 (%2 → %3 ; 95 % : %4)</translation>
    </message>
    <message>
        <source>No verdict, as one side lost more transactions: %1</source>
        <translation>Pas de verdict, car un côté a perdu plus de transactions : %1</translation>
    </message>
    <message>
        <source>About the same: %1</source>
        <translation>À peu près pareil : %1</translation>
    </message>
    <message>
        <source>Too noisy to be sure: %1</source>
        <translation>Trop de bruit pour conclure : %1</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1, à %2 près</translation>
    </message>
    <message>
        <source>%1 failed or gave 0 tps, which counts as slower than %2</source>
        <translation>%1 a échoué ou donné 0 tps, ce qui compte comme plus lent que %2</translation>
    </message>
    <message>
        <source>%1 has no result to set against that of %2</source>
        <translation>%1 n’a pas de résultat à confronter à celui de %2</translation>
    </message>
    <message>
        <source>%2 failed or gave 0 tps, so %1 gets no verdict</source>
        <translation>%2 a échoué ou donné 0 tps ; %1 n’a donc pas de verdict</translation>
    </message>
    <message>
        <source>%1 has no ratio to %2, because a run&apos;s %3 is extreme or not above 0</source>
        <translation>%1 n’a pas de ratio par rapport à %2, car une valeur de %3 est extrême, nulle ou négative</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manquant</translation>
    </message>
    <message>
        <source>baseline failed</source>
        <translation>référence en échec</translation>
    </message>
    <message>
        <source>more failures</source>
        <translation>plus d’échecs</translation>
    </message>
    <message>
        <source>no ratio</source>
        <translation>pas de ratio</translation>
    </message>
    <message>
        <source>not repeated</source>
        <translation>non répété</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>différent</translation>
    </message>
    <message>
        <source>too noisy</source>
        <translation>trop bruité</translation>
    </message>
    <message>
        <source>%1; not repeated</source>
        <translation>%1 ; non répété</translation>
    </message>
    <message>
        <source>A budget of %1 runs out between %2 and %3; nothing was run in between.</source>
        <translation>Un budget de %1 est dépassé entre %2 et %3 ; rien n’a été exécuté entre les deux.</translation>
    </message>
    <message>
        <source>A budget of %1 holds up to %2, the most that was run.</source>
        <translation>Un budget de %1 est tenu jusqu’à %2, le maximum exécuté.</translation>
    </message>
    <message>
        <source>No real difference: %1</source>
        <translation>Pas de vraie différence : %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>sans %1</translation>
    </message>
    <message>
        <source>a plain table</source>
        <translation>une table simple</translation>
    </message>
    <message>
        <source>a transaction</source>
        <translation>le traitement</translation>
    </message>
    <message>
        <source>%1 make %2 %3 than %4</source>
        <translation>Avec %1, %2 est %3 par rapport à %4</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>pas de différence nette</translation>
    </message>
    <message>
        <source>%1 does not scale: it is highest with %2 (%3), and loses %4 by %5</source>
        <translation>%1 ne monte pas en charge : maximum avec %2 (%3), et perte de %4 à %5</translation>
    </message>
    <message>
        <source>%1 that of %2</source>
        <translation>%1 celui de %2</translation>
    </message>
    <message>
        <source>%1 above that of %2</source>
        <translation>%1 au-dessus de celui de %2</translation>
    </message>
    <message>
        <source>%1 is still rising at %2 (%3, %4)</source>
        <translation>%1 monte encore à %2 (%3, %4)</translation>
    </message>
    <message>
        <source>%1 peaks at %2 (%3, %4), and loses %5 by %6</source>
        <translation>%1 culmine à %2 (%3, %4), puis perd %5 à %6</translation>
    </message>
    <message>
        <source>%1 levels off at %2 (at best %3, %4)</source>
        <translation>%1 plafonne à %2 (au mieux %3, %4)</translation>
    </message>
    <message>
        <source>Best of %1: %2</source>
        <translation>Meilleur des %1 : %2</translation>
    </message>
    <message>
        <source>Keeps up with a rate of %1 (%2 %3), and saturates near %4</source>
        <translation>Tient un débit de %1 (%2 %3), et sature vers %4</translation>
    </message>
    <message>
        <source>%1 matters most: %2. Best: %3 (%4)</source>
        <translation>%1 compte le plus : %2. Meilleur : %3 (%4)</translation>
    </message>
    <message>
        <source>%1 matters most: %2. Highest: %3 (%4)</source>
        <translation>%1 compte le plus : %2. Maximum : %3 (%4)</translation>
    </message>
    <message>
        <source>The settings interact. %1</source>
        <translation>Les réglages interagissent. %1</translation>
    </message>
    <message>
        <source>Highest of %1: %2</source>
        <translation>Maximum des %1 : %2</translation>
    </message>
    <message>
        <source>%1 of the time is stalled</source>
        <translation>%1 du temps est au ralenti</translation>
    </message>
    <message>
        <source>A stall of %1 every %2</source>
        <translation>Un ralentissement de %1 toutes les %2</translation>
    </message>
    <message>
        <source>One stall of %1 (%2 into the run)</source>
        <translation>Un ralentissement de %1 (après %2)</translation>
    </message>
    <message>
        <source>No stalls: the rate never falls under %1</source>
        <translation>Aucun ralentissement : le débit ne descend jamais sous %1</translation>
    </message>
    <message>
        <source>%1 with %2, against %3 with %4</source>
        <translation>%1 avec %2, contre %3 avec %4</translation>
    </message>
    <message>
        <source>no stall</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1: tps falls from %2 to %3</source>
        <translation>%1 : le tps chute de %2 à %3</translation>
    </message>
    <message>
        <source>%1, at or under %2</source>
        <translation>%1, à %2 ou moins</translation>
    </message>
    <message>
        <source>No run has a result</source>
        <translation>Aucune exécution n’a de résultat</translation>
    </message>
    <message>
        <source>%1 failed or skipped</source>
        <translation>%1 échouées ou sautées</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Stands between the clauses of a headline.</extracomment>
        <translation> ; </translation>
    </message>
    <message>
        <source>,</source>
        <extracomment>Stands between groups of thousands.</extracomment>
        <translation>&#x202f;</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>best</source>
        <translation>meilleur</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>latence</translation>
    </message>
    <message>
        <source>change</source>
        <translation>écart</translation>
    </message>
    <message>
        <source>median</source>
        <translation>médiane</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>minimum</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>au ralenti</translation>
    </message>
    <message>
        <source>stalls</source>
        <translation>épisodes</translation>
    </message>
    <message>
        <source>longest (s)</source>
        <translation>plus long (s)</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>simple</translation>
    </message>
    <message>
        <source>partitioned</source>
        <translation>partitionnée</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Backends: %1.</source>
        <translation>Processus serveur : %1.</translation>
    </message>
    <message>
        <source>A checkpoint ran for %1 of this time.</source>
        <translation>Un checkpoint a tourné pendant %1 de ce temps.</translation>
    </message>
    <message>
        <source>No checkpoint ran.</source>
        <translation>Aucun checkpoint ne tournait.</translation>
    </message>
    <message>
        <source>%1 of %2 stalls begin in a checkpoint: %3 of the time is stalled in checkpoints, and %4 outside.</source>
        <translation>%1 ralentissements sur %2 commencent pendant un checkpoint : %3 du temps est au ralenti pendant les checkpoints, et %4 en dehors.</translation>
    </message>
    <message>
        <source>%1, against a median of %2.</source>
        <translation>%1, contre une médiane de %2.</translation>
    </message>
    <message>
        <source>This closed-loop run hides its tail: p99 is %1, but clients send nothing during a pause, and at a fixed rate it would be an estimated %2 or more.</source>
        <translation>Cette exécution en boucle fermée cache sa queue de latence : p99 vaut %1, mais les clients n’envoient rien pendant une pause ; à débit fixe, il serait estimé à %2 ou plus.</translation>
    </message>
    <message>
        <source>The command asks for debug output (--debug, or -d before pgbench 17), which slows pgbench down.</source>
        <translation>La commande demande la sortie de débogage (--debug, ou -d avant pgbench 17), ce qui ralentit pgbench.</translation>
    </message>
    <message>
        <source>pgbench&apos;s threads were %1 busy, so pgbench may be the limit rather than the server.</source>
        <translation>Les threads de pgbench étaient occupés à %1 ; la limite peut donc être pgbench plutôt que le serveur.</translation>
    </message>
    <message>
        <source>A single pgbench thread drove %1 clients, so pgbench may be the limit rather than the server.</source>
        <translation>Un seul thread de pgbench pilotait %1 clients ; la limite peut donc être pgbench plutôt que le serveur.</translation>
    </message>
    <message>
        <source>The scale (%1) is below the number of clients (%2), so the clients queue for the same rows of pgbench_branches.</source>
        <translation>Le facteur d’échelle (%1) est inférieur au nombre de clients (%2) ; ceux-ci attendent donc les mêmes lignes de pgbench_branches.</translation>
    </message>
    <message>
        <source>A run of %1 s is short, so start-up and chance weigh heavily.</source>
        <translation>Une exécution de %1 s est courte ; le démarrage et le hasard pèsent donc lourd.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n transaction(s) finished, too few to trust an average.</source>
        <translation>
            <numerusform>Seule %n transaction s’est terminée, trop peu pour se fier à une moyenne.</numerusform>
            <numerusform>Seules %n transactions se sont terminées, trop peu pour se fier à une moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>No checkpoint is known to have fallen inside the run, though tablespaces and checkpoint settings matter mostly during one.</source>
        <translation>Aucun checkpoint connu n’est tombé pendant l’exécution, alors que les tablespaces et les réglages de checkpoint comptent surtout à ce moment-là.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 tps asked for were reached, so the latency mostly measures a queue.</source>
        <translation>Seuls %1 des %2 tps demandés ont été atteints ; la latence mesure donc surtout une file d’attente.</translation>
    </message>
    <message>
        <source>%1 of the scheduled transactions were skipped as too late, and the latency leaves them out.</source>
        <translation>%1 des transactions prévues ont été sautées pour retard, et la latence ne les compte pas.</translation>
    </message>
    <message>
        <source>Transactions started %1 ms behind schedule on average, so the latency mostly measures a queue.</source>
        <translation>Les transactions ont démarré avec %1 ms de retard en moyenne ; la latence mesure donc surtout une file d’attente.</translation>
    </message>
    <message>
        <source>%1 of the transactions failed, and tps and latency cover only the others.</source>
        <translation>%1 des transactions ont échoué ; le tps et la latence ne portent que sur les autres.</translation>
    </message>
    <message>
        <source>%1 tablespaces share devices (%2), so the run cannot show what separate disks would do.</source>
        <translation>%1 tablespaces partagent des périphériques (%2) ; l’exécution ne peut donc pas montrer l’effet de disques séparés.</translation>
    </message>
    <message>
        <source>The rate drifted from %1 tps in the first third of the run to %2 in the last, so the average depends on the run&apos;s length.</source>
        <translation>Le débit a dérivé de %1 tps dans le premier tiers de l’exécution à %2 dans le dernier ; la moyenne dépend donc de la durée.</translation>
    </message>
    <message>
        <source>Leave the option out, and name the database last.</source>
        <translation>Omettez l’option, et nommez la base en dernier.</translation>
    </message>
    <message>
        <source>Raise the threads%1 towards the number of cores, or add load hosts.</source>
        <translation>Rapprochez les threads%1 du nombre de cœurs, ou ajoutez des machines de charge.</translation>
    </message>
    <message>
        <source>Initialise with a scale of at least the clients%1.</source>
        <translation>Initialisez avec un facteur d’échelle au moins égal au nombre de clients%1.</translation>
    </message>
    <message>
        <source>Run for a minute or more%1.</source>
        <translation>Exécutez pendant une minute ou plus%1.</translation>
    </message>
    <message>
        <source>Run for longer%1, or lower checkpoint_timeout or max_wal_size.</source>
        <translation>Exécutez plus longtemps%1, ou réduisez checkpoint_timeout ou max_wal_size.</translation>
    </message>
    <message>
        <source>Lower the rate%1, or add clients.</source>
        <translation>Réduisez le débit%1 ou ajoutez des clients.</translation>
    </message>
    <message>
        <source>Give each tablespace a folder on a disk of its own%1.</source>
        <translation>Donnez à chaque tablespace un dossier sur son propre disque%1.</translation>
    </message>
    <message>
        <source>Warm up for longer%1, and look for growing tables or other load.</source>
        <translation>Préchauffez plus longtemps%1, et cherchez des tables qui grossissent ou une autre charge.</translation>
    </message>
    <message>
        <source> (%1)</source>
        <translation> (%1)</translation>
    </message>
    <message>
        <source>← All answers</source>
        <translation>← Toutes les réponses</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>No run is shown. Tick some under Runs, or empty its filter.</source>
        <translation>Aucune exécution n’est affichée. Cochez-en sous Exécutions, ou videz le filtre.</translation>
    </message>
    <message numerus="yes">
        <source>%n more answer(s); filter under Runs to see them.</source>
        <translation>
            <numerusform>%n autre réponse ; filtrez sous Exécutions pour la voir.</numerusform>
            <numerusform>%n autres réponses ; filtrez sous Exécutions pour les voir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add repeats…</source>
        <translation>Ajouter des répétitions…</translation>
    </message>
    <message>
        <source>at %1 of %2 points</source>
        <translation>sur %1 des %2 points</translation>
    </message>
    <message>
        <source>The rows of the chart are not corrected for their number; a grey one may be chance.</source>
        <translation>Les lignes du graphique ne sont pas corrigées pour leur nombre ; une ligne grise peut être due au hasard.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Example: PG 11 against 18</source>
        <translation>Exemple : PG 11 contre 18</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) deleted. Undo brings them back.</source>
        <translation>
            <numerusform>%n exécution supprimée. Annuler la rétablit.</numerusform>
            <numerusform>%n exécutions supprimées. Annuler les rétablit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Any use</source>
        <translation>Tout usage</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Préréglage :</translation>
    </message>
    <message>
        <source>Head&amp;line:</source>
        <translation>T&amp;itre :</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>This format has no preview.</source>
        <translation>Ce format n’a pas d’aperçu.</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows follow. The HTML report has all.</source>
        <translation>Suivent les %1 premières lignes sur %2. Le rapport HTML les a toutes.</translation>
    </message>
    <message>
        <source>Show &amp;all switches</source>
        <translation>&amp;Afficher tous les réglages</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Suppositions</translation>
    </message>
    <message>
        <source>Unnamed figures:</source>
        <translation>Chiffres sans nom :</translation>
    </message>
    <message>
        <source>Unclear numbers:</source>
        <translation>Nombres ambigus :</translation>
    </message>
    <message>
        <source>Missing &amp;header:</source>
        <translation>En-tête man&amp;quant :</translation>
    </message>
    <message>
        <source>Unknown columns:</source>
        <translation>Colonnes inconnues :</translation>
    </message>
    <message>
        <source>Levels of the folder:</source>
        <translation>Niveaux du dossier :</translation>
    </message>
    <message>
        <source>La&amp;yout:</source>
        <translation>Structure des c&amp;hemins :</translation>
    </message>
    <message>
        <source>Files to s&amp;kip:</source>
        <translation>Fichiers à é&amp;carter :</translation>
    </message>
    <message>
        <source>Several hosts:</source>
        <translation>Plusieurs hôtes :</translation>
    </message>
    <message>
        <source>Sampling rate:</source>
        <translation>Taux d’échantillonnage :</translation>
    </message>
    <message>
        <source>%1 has decimals</source>
        <translation>%1 a des décimales</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>No run is ticked.</source>
        <translation>Aucune exécution n’est cochée.</translation>
    </message>
    <message>
        <source>The study has these runs already. Tick those that you want once more.</source>
        <translation>L’étude contient déjà ces exécutions. Cochez celles que vous voulez une fois de plus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a figure. Write it as in 1234.5, or leave the cell empty.</source>
        <translation>« %1 » n’est pas un nombre. Écrivez-le comme 1234.5, ou laissez la cellule vide.</translation>
    </message>
    <message>
        <source>A new variant needs a name of its own.</source>
        <translation>Une nouvelle variante doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>&amp;Import and compare</source>
        <translation>&amp;Importer et comparer</translation>
    </message>
    <message>
        <source>These runs have no tps and no latency yet. Say what their figures are under Guesses.</source>
        <translation>Ces exécutions n’ont encore ni tps ni latence. Dites ce que sont leurs chiffres sous Suppositions.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) to import.</source>
        <translation>
            <numerusform>%n exécution à importer.</numerusform>
            <numerusform>%n exécutions à importer.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>le texte</translation>
    </message>
    <message>
        <source>Left out for other reasons: %1</source>
        <translation>Écartés pour d’autres raisons : %1</translation>
    </message>
    <message>
        <source>%1, already in the study</source>
        <translation>%1, déjà dans l’étude</translation>
    </message>
    <message>
        <source>Meaning of the names %1</source>
        <translation>Signification des noms %1</translation>
    </message>
    <message>
        <source>Choose a parameter, or type a name of your own. Leave it empty to pass the level over.</source>
        <translation>Choisissez un paramètre ou saisissez votre propre nom. Laissez vide pour ignorer ce niveau.</translation>
    </message>
    <message>
        <source>Pasted results</source>
        <translation>Résultats collés</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Groupe :</translation>
    </message>
    <message>
        <source>Call the &amp;earlier ones:</source>
        <translation>Nom des précéd&amp;entes :</translation>
    </message>
    <message>
        <source>Call &amp;these:</source>
        <translation>&amp;Nom de celles-ci :</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>a new &amp;variant</source>
        <translation>une nouvelle &amp;variante</translation>
    </message>
    <message>
        <source>a group of their &amp;own</source>
        <translation>un gr&amp;oupe à part</translation>
    </message>
    <message>
        <source>The variant that they repeat</source>
        <translation>La variante qu’elles répètent</translation>
    </message>
    <message numerus="yes">
        <source>The study has %n run(s) like these. The new ones are:</source>
        <translation>
            <numerusform>L’étude a %n exécution semblable. Les nouvelles sont :</numerusform>
            <numerusform>L’étude a %n exécutions semblables. Les nouvelles sont :</numerusform>
        </translation>
    </message>
    <message>
        <source>more &amp;repeats of</source>
        <translation>d’autres &amp;répétitions de</translation>
    </message>
    <message>
        <source>more &amp;repeats</source>
        <translation>d’autres &amp;répétitions</translation>
    </message>
    <message>
        <source>before, master, 16 GB…</source>
        <translation>before, master, 16 Go…</translation>
    </message>
    <message>
        <source>the earlier ones</source>
        <translation>les précédentes</translation>
    </message>
    <message>
        <source>nothing says what these figures are; choose it under Guesses</source>
        <translation>rien ne dit ce que sont ces chiffres ; choisissez-le sous Suppositions</translation>
    </message>
    <message>
        <source>the table has no header; name its columns under Guesses</source>
        <translation>le tableau n’a pas d’en-tête ; nommez ses colonnes sous Suppositions</translation>
    </message>
    <message>
        <source>&amp;What was read</source>
        <translation>Ce qui a &amp;été lu</translation>
    </message>
    <message>
        <source>Double-click a cell, or press F2, to correct it.</source>
        <translation>Double-clic ou F2 pour corriger une cellule.</translation>
    </message>
    <message>
        <source>… Only the start is shown.</source>
        <translation>… Seul le début est affiché.</translation>
    </message>
    <message>
        <source>File to show</source>
        <translation>Fichier à afficher</translation>
    </message>
    <message>
        <source>&amp;Left out, and warnings</source>
        <translation>É&amp;léments écartés et avertissements</translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation>So&amp;urce</translation>
    </message>
    <message>
        <source>Grey lines gave no figure.</source>
        <translation>Les lignes grises n’ont donné aucun chiffre.</translation>
    </message>
    <message>
        <source>There is no text to show.</source>
        <translation>Il n’y a pas de texte à afficher.</translation>
    </message>
    <message>
        <source>Budget for a transaction (ms)</source>
        <translation>Budget d’une transaction (ms)</translation>
    </message>
    <message>
        <source>Use it in answers and mails</source>
        <translation>Citer dans réponses et courriels</translation>
    </message>
    <message>
        <source>Answer for</source>
        <translation>Répondre pour</translation>
    </message>
    <message>
        <source>Type it, or drag the line in the chart.</source>
        <translation>Saisissez-le, ou faites glisser la ligne du graphique.</translation>
    </message>
    <message>
        <source>as in the runs</source>
        <translation>comme dans les exécutions</translation>
    </message>
    <message>
        <source>the slowest set-up</source>
        <translation>la configuration la plus lente</translation>
    </message>
    <message>
        <source>The server&apos;s version and the plan decide whether a statement touches one partition, every partition, or every pair of them. The model fits a cost for each to the runs.</source>
        <translation>La version du serveur et le plan décident si une instruction touche une partition, chacune, ou chaque paire. Le modèle ajuste sur les exécutions un coût pour chaque cas.</translation>
    </message>
    <message>
        <source>Partition budget</source>
        <translation>Budget de partitions</translation>
    </message>
    <message>
        <source>Slow statements</source>
        <translation>Instructions lentes</translation>
    </message>
    <message>
        <source>These are published figures from 2018, not yours. Run or import a sweep of partitions to see your own.</source>
        <translation>Ce sont des chiffres publiés en 2018, pas les vôtres. Exécutez ou importez un balayage de partitions pour voir les vôtres.</translation>
    </message>
    <message>
        <source>Different keys, from 0</source>
        <translation>Clés distinctes, à partir de 0</translation>
    </message>
    <message>
        <source>Keys that a query asks for</source>
        <translation>Clés demandées par une requête</translation>
    </message>
    <message>
        <source>A number, NULL or LOWER..UPPER.</source>
        <translation>Un nombre, NULL ou DÉBUT..FIN.</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Autres choix</translation>
    </message>
    <message>
        <source>A table of your own</source>
        <translation>Votre propre table</translation>
    </message>
    <message>
        <source>gain by tablespaces</source>
        <translation>gain selon les tablespaces</translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation>Votre propre serveur</translation>
    </message>
    <message>
        <source>Calibrate on my runs</source>
        <translation>Calibrer sur mes exécutions</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Constantes</translation>
    </message>
    <message>
        <source>Mail: 800 pixels wide</source>
        <translation>Courriel : 800 pixels de large</translation>
    </message>
    <message>
        <source>Slide: 16:9, large text</source>
        <translation>Diapositive : 16:9, grand texte</translation>
    </message>
    <message>
        <source>Paper: 6.5 inches wide</source>
        <translation>Article : 6,5 pouces de large</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>&amp;Quick Look</source>
        <translation>Aperçu &amp;rapide</translation>
    </message>
    <message>
        <source>Thorou&amp;gh</source>
        <translation>&amp;Approfondi</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Only what the set-up makes</source>
        <translation>Seulement ce que crée la préparation</translation>
    </message>
    <message>
        <source>pgbench&apos;s tables</source>
        <translation>Les tables de pgbench</translation>
    </message>
    <message>
        <source>Setting:</source>
        <translation>Paramètre :</translation>
    </message>
    <message>
        <source>Tablespaces:</source>
        <translation>Tablespaces :</translation>
    </message>
    <message>
        <source>In the folders:</source>
        <translation>Dans les dossiers :</translation>
    </message>
    <message>
        <source>one for each disk; else all share one</source>
        <translation>un par disque ; sinon, tous partagent le même</translation>
    </message>
    <message>
        <source>Partitions:</source>
        <translation>Partitions :</translation>
    </message>
    <message>
        <source>Script:</source>
        <translation>Script :</translation>
    </message>
    <message>
        <source>Clients:</source>
        <translation>Clients :</translation>
    </message>
    <message>
        <source>Query mode:</source>
        <translation>Mode de requête :</translation>
    </message>
    <message>
        <source>Data:</source>
        <translation>Données :</translation>
    </message>
    <message>
        <source>Scale:</source>
        <translation>Échelle :</translation>
    </message>
    <message>
        <source>Experiment name:</source>
        <translation>Nom de l’expérience :</translation>
    </message>
    <message>
        <source>Each run:</source>
        <translation>Par exécution :</translation>
    </message>
    <message>
        <source>Warm-up:</source>
        <translation>Préchauffage :</translation>
    </message>
    <message>
        <source>Repeats:</source>
        <translation>Répétitions :</translation>
    </message>
    <message>
        <source>Fills in fewer points and shorter runs, which show shapes.</source>
        <translation>Inscrit moins de points et des exécutions plus courtes, qui montrent les tendances.</translation>
    </message>
    <message>
        <source>Fills in more points and longer runs, which show small differences.</source>
        <translation>Inscrit plus de points et des exécutions plus longues, qui montrent les petits écarts.</translation>
    </message>
    <message>
        <source>give the values to try, such as 1, 4, 16</source>
        <translation>indiquez les valeurs à essayer, par exemple 1, 4, 16</translation>
    </message>
    <message>
        <source>tick two builds, or add the folder of another</source>
        <translation>cochez deux builds, ou ajoutez le dossier d’un autre</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Add Repeats</source>
        <translation>Ajouter des répétitions</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>Reprendre %1</translation>
    </message>
    <message>
        <source>Add repeats to %1</source>
        <translation>Ajouter des répétitions à %1</translation>
    </message>
    <message>
        <source>The SQL and scripts below come from the study, and run as they are written. Read them first if it is someone else&apos;s.</source>
        <translation>Le SQL et les scripts ci-dessous viennent de l’étude et sont exécutés tels quels. Lisez-les d’abord si elle vient de quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Connect and &amp;Plan</source>
        <translation>Se connecter et &amp;planifier</translation>
    </message>
    <message>
        <source>Trust These and &amp;Plan</source>
        <translation>Faire confiance et &amp;planifier</translation>
    </message>
    <message>
        <source>&amp;More runs of each point:</source>
        <translation>&amp;Exécutions en plus par point :</translation>
    </message>
    <message>
        <source>Connection string:</source>
        <translation>Chaîne de connexion :</translation>
    </message>
    <message>
        <source>Programs and folders:</source>
        <translation>Programmes et dossiers :</translation>
    </message>
    <message>
        <source>The study does not say where its server is. Name the same one as before.</source>
        <translation>L’étude ne dit pas où se trouve son serveur. Indiquez le même qu’auparavant.</translation>
    </message>
    <message>
        <source>The study names programs and folders. None is used until you trust them.</source>
        <translation>L’étude désigne des programmes et des dossiers. Aucun n’est utilisé sans votre accord.</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 en échec</translation>
    </message>
    <message>
        <source>Runs done: %1 of %2.</source>
        <translation>Exécutions faites : %1 sur %2.</translation>
    </message>
    <message>
        <source>Points of the plan</source>
        <translation>Points du plan</translation>
    </message>
    <message>
        <source>Two builds</source>
        <translation>Deux builds</translation>
    </message>
    <message>
        <source>Is one build faster than another?</source>
        <translation>Un build est-il plus rapide qu’un autre ?</translation>
    </message>
    <message>
        <source>A setting</source>
        <translation>Un paramètre</translation>
    </message>
    <message>
        <source>What does a server setting change?</source>
        <translation>Que change un paramètre du serveur ?</translation>
    </message>
    <message>
        <source>How does latency grow with the number of partitions?</source>
        <translation>Comment la latence croît-elle avec le nombre de partitions ?</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>How does throughput scale with the number of clients?</source>
        <translation>Comment le débit évolue-t-il avec le nombre de clients ?</translation>
    </message>
    <message>
        <source>Do more tablespaces bring more stalls?</source>
        <translation>Plus de tablespaces causent-ils plus de ralentissements ?</translation>
    </message>
    <message>
        <source>My script</source>
        <translation>Mon script</translation>
    </message>
    <message>
        <source>How fast is my own script?</source>
        <translation>Quelle est la vitesse de mon script ?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Reco&amp;mmencer</translation>
    </message>
    <message>
        <source>Views of the experiment</source>
        <translation>Vues de l’expérience</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>Formula&amp;ire</translation>
    </message>
    <message>
        <source>TO&amp;ML</source>
        <translation>TOM&amp;L</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>See the note in the form.</source>
        <translation>Voir la remarque dans le formulaire.</translation>
    </message>
    <message>
        <source>Line %1 of the TOML: %2.</source>
        <translation>Ligne %1 du TOML : %2.</translation>
    </message>
    <message>
        <source>tick a build</source>
        <translation>cochez un build</translation>
    </message>
    <message>
        <source>give each build a name</source>
        <translation>donnez un nom à chaque build</translation>
    </message>
    <message>
        <source>The study has all these runs.</source>
        <translation>L’étude contient déjà toutes ces exécutions.</translation>
    </message>
    <message>
        <source>Another benchmark is still running.</source>
        <translation>Un autre benchmark est encore en cours.</translation>
    </message>
    <message>
        <source>Resume (%1 left)</source>
        <translation>Reprendre (reste %1)</translation>
    </message>
    <message>
        <source>Experiments in this study</source>
        <translation>Expériences de cette étude</translation>
    </message>
    <message>
        <source>Add Repeats…</source>
        <translation>Ajouter des répétitions…</translation>
    </message>
    <message>
        <source>In this study</source>
        <translation>Dans cette étude</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Running benchmark</source>
        <translation>Benchmark en cours</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Values of the setting</source>
        <translation>Valeurs du paramètre</translation>
    </message>
    <message>
        <source>name the setting</source>
        <translation>indiquez le nom du paramètre</translation>
    </message>
    <message>
        <source>optional: SQL that makes your tables or indexes</source>
        <translation>facultatif : le SQL qui crée vos tables ou vos index</translation>
    </message>
    <message>
        <source>SQL of the script</source>
        <translation>SQL du script</translation>
    </message>
    <message>
        <source>pgbench&apos;s %1</source>
        <translation>%1 de pgbench</translation>
    </message>
    <message>
        <source>My own SQL</source>
        <translation>Mon propre SQL</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Exécution %1</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>répétition</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>note</source>
        <translation>note</translation>
    </message>
    <message>
        <source>Commands for the selected runs</source>
        <translation>Commandes pour les exécutions sélectionnées</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>In all of them: %1</source>
        <translation>Dans toutes : %1</translation>
    </message>
    <message>
        <source>Panels:</source>
        <translation>Panneaux :</translation>
    </message>
    <message>
        <source>Markers:</source>
        <translation>Marqueurs :</translation>
    </message>
    <message>
        <source>All lanes</source>
        <translation>Toutes les pistes</translation>
    </message>
    <message>
        <source>Previous stall (P)</source>
        <translation>Ralentissement précédent (P)</translation>
    </message>
    <message>
        <source>Next stall (N)</source>
        <translation>Ralentissement suivant (N)</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Exécutions :</translation>
    </message>
    <message>
        <source>the selected runs</source>
        <translation>les exécutions sélectionnées</translation>
    </message>
    <message>
        <source>Stall %1 of %2</source>
        <translation>Ralentissement %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stall(s).</source>
        <translation>
            <numerusform>%n ralentissement.</numerusform>
            <numerusform>%n ralentissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to pick a range, Ctrl+wheel to zoom, Shift+drag to pan; click a bar to mark its seconds.</source>
        <translation>Faites glisser pour choisir une plage, Ctrl+molette pour zoomer, Maj+glisser pour déplacer ; cliquez sur une barre pour marquer ses secondes.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>Add results</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>Exécuter…</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>Exécutions (%1)</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>&amp;Partager…</translation>
    </message>
    <message>
        <source>A name for the variant, KEY=VALUE, or KEY= to remove it:</source>
        <translation>Un nom de variante, KEY=VALUE, ou KEY= pour le retirer :</translation>
    </message>
    <message>
        <source>Shows all runs again.</source>
        <translation>Affiche de nouveau toutes les exécutions.</translation>
    </message>
    <message>
        <source>Click to hide or show these runs; double-click to rename them.</source>
        <translation>Cliquez pour masquer ou afficher ces exécutions ; double-cliquez pour les renommer.</translation>
    </message>
    <message>
        <source>Filter: %1 ×</source>
        <translation>Filtre : %1 ×</translation>
    </message>
    <message>
        <source>Call these runs:</source>
        <translation>Nommer ces exécutions :</translation>
    </message>
    <message>
        <source>PG 11 against 18</source>
        <translation>PG 11 contre 18</translation>
    </message>
    <message>
        <source>The example, measured with Benchscope</source>
        <translation>L’exemple, mesuré avec Benchscope</translation>
    </message>
    <message>
        <source>Stalls by tablespaces</source>
        <translation>Ralentissements et tablespaces</translation>
    </message>
    <message>
        <source>Drop or paste benchmark results here</source>
        <translation>Déposez ou collez ici des résultats de benchmark</translation>
    </message>
    <message>
        <source>pgbench output and logs, a table from a mail, a whole folder or an archive</source>
        <translation>sortie et journaux de pgbench, tableau d’un courriel, dossier entier ou archive</translation>
    </message>
    <message>
        <source>No results yet? Run this on a database made with pgbench -i, before and after your change:</source>
        <translation>Pas encore de résultats ? Lancez ceci sur une base créée par pgbench -i, avant et après votre modification :</translation>
    </message>
    <message>
        <source>Or look at one of these</source>
        <translation>Ou regardez l’un de ceux-ci</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Études récentes</translation>
    </message>
    <message>
        <source>Caveat: %1</source>
        <translation>Réserve : %1</translation>
    </message>
    <message>
        <source>Throughput by partitions</source>
        <translation>Débit selon les partitions</translation>
    </message>
    <message>
        <source>Latency by clients</source>
        <translation>Latence selon les clients</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>say what to do: either --remove, or --set, --exclude, --include, --note, --warmup or a role such as --by</source>
        <translation>dites quoi faire : soit --remove, soit --set, --exclude, --include, --note, --warmup ou un rôle tel que --by</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>exécution %1</translation>
    </message>
    <message>
        <source>it was measured with a warm-up of its own; cut it with --from</source>
        <translation>elle a été mesurée avec son propre préchauffage ; coupez-la avec --from</translation>
    </message>
    <message>
        <source>Leave the start of the runs out of their figures, such as 30s. 0 takes that back.</source>
        <translation>Exclure le début des exécutions de leurs chiffres, par exemple 30s. 0 annule cela.</translation>
    </message>
    <message>
        <source>--to must be later than --from, or than the start of the run</source>
        <translation>--to doit être postérieur à --from, ou au début de l’exécution</translation>
    </message>
    <message>
        <source>--script needs the number of a script, from 1, not &quot;%1&quot;</source>
        <translation>--script attend le numéro d’un script, à partir de 1, et non « %1 »</translation>
    </message>
    <message>
        <source>The time zone of monitoring that names none, such as +09:00, Asia/Tokyo or local.</source>
        <translation>Le fuseau horaire des relevés de surveillance qui n’en indiquent pas, par exemple +09:00, Asia/Tokyo ou local.</translation>
    </message>
    <message>
        <source>Keep each run from this time on, such as 90, 90s, 1m30s or 1:30.</source>
        <translation>Garder chaque exécution à partir de ce moment, tel que 90, 90s, 1m30s ou 1:30.</translation>
    </message>
    <message>
        <source>Keep each run up to this time.</source>
        <translation>Garder chaque exécution jusqu’à ce moment.</translation>
    </message>
    <message>
        <source>Keep only this script of each run; the first is 1.</source>
        <translation>Ne garder que ce script de chaque exécution ; le premier est 1.</translation>
    </message>
    <message>
        <source>--%1 needs a time such as 90, 90s, 1m30s or 1:30, not &quot;%2&quot;</source>
        <translation>--%1 attend un temps tel que 90, 90s, 1m30s ou 1:30, et non « %2 »</translation>
    </message>
    <message>
        <source>dip</source>
        <translation>creux</translation>
    </message>
    <message>
        <source>burst in a lane</source>
        <translation>pointe dans une piste</translation>
    </message>
    <message>
        <source>time of day, from %1</source>
        <translation>heure, à partir du %1</translation>
    </message>
    <message>
        <source>in %1 (%2)</source>
        <translation>pendant les %1 (%2)</translation>
    </message>
    <message>
        <source>outside %1 (%2)</source>
        <translation>hors %1 (%2)</translation>
    </message>
    <message>
        <source>The fullest of %1 gets %2× its share of rows by %3, %4× by %5 and %6× by %7</source>
        <translation>La plus pleine de %1 reçoit %2× sa part de lignes par %3, %4× par %5 et %6× par %7</translation>
    </message>
    <message>
        <source>the mix</source>
        <translation>le mélange</translation>
    </message>
    <message>
        <source>The first %1 of %2 scripts.</source>
        <translation>Les %1 premiers scripts sur %2.</translation>
    </message>
    <message>
        <source>throughput by script</source>
        <translation>débit par script</translation>
    </message>
    <message>
        <source>p99 by script</source>
        <translation>p99 par script</translation>
    </message>
    <message>
        <source>autovacuum workers</source>
        <translation>processus autovacuum</translation>
    </message>
    <message>
        <source>%1 of %2 lanes; those that moved come first.</source>
        <translation>%1 pistes sur %2 ; celles qui ont bougé viennent en premier.</translation>
    </message>
    <message>
        <source>logged lock wait</source>
        <translation>attente de verrou journalisée</translation>
    </message>
    <message>
        <source>autovacuum</source>
        <translation>autovacuum</translation>
    </message>
    <message>
        <source>it is a server&apos;s log or monitoring, and no run; give it together with pgbench&apos;s output, or import it into the study that holds its run</source>
        <translation>c’est un journal de serveur ou un relevé de surveillance, et non une exécution ; donnez-le avec la sortie de pgbench, ou importez-le dans l’étude qui contient son exécution</translation>
    </message>
    <message>
        <source>run %1 holds some files of this log already; import all of them together</source>
        <translation>l’exécution %1 contient déjà certains fichiers de ce journal ; importez-les tous ensemble</translation>
    </message>
    <message>
        <source>it cannot be placed, as no run has a clock; use pgbench&apos;s -l or --progress-timestamp</source>
        <translation>il ne peut pas être situé, car aucune exécution n’est horodatée ; utilisez -l ou --progress-timestamp de pgbench</translation>
    </message>
    <message>
        <source>it overlaps no run in any time zone: it covers %1 by its own clock, and the nearest run %2 UTC</source>
        <translation>il ne recoupe aucune exécution, quel que soit le fuseau horaire : il couvre %1 selon sa propre horloge, et l’exécution la plus proche %2 UTC</translation>
    </message>
    <message>
        <source>its time zone is not known: it covers %1 by its own clock, and the nearest run %2 UTC; name the zone, as in --time-zone %3 or --time-zone Europe/Paris</source>
        <translation>son fuseau horaire est inconnu : il couvre %1 selon sa propre horloge, et l’exécution la plus proche %2 UTC ; indiquez le fuseau, comme dans --time-zone %3 ou --time-zone Europe/Paris</translation>
    </message>
    <message>
        <source>it overlaps no run: it covers %1 UTC, and the nearest run %2 UTC</source>
        <translation>il ne recoupe aucune exécution : il couvre %1 UTC, et l’exécution la plus proche %2 UTC</translation>
    </message>
    <message>
        <source>none of its checkpoints, autovacuums and lock waits overlaps a run: they cover %1 UTC, and the nearest run %2 UTC</source>
        <translation>aucun de ses checkpoints, autovacuums et attentes de verrou ne recoupe une exécution : ils couvrent %1 UTC, et l’exécution la plus proche %2 UTC</translation>
    </message>
    <message>
        <source>--time-zone needs an offset such as +09:00, a name such as Asia/Tokyo, UTC or local, not &quot;%1&quot;</source>
        <translation>--time-zone attend un décalage tel que +09:00, un nom tel que Asia/Tokyo, UTC ou local, et non « %1 »</translation>
    </message>
    <message>
        <source>the samples of iostat have no time that can be read; record them with S_TIME_FORMAT=ISO iostat -xt</source>
        <translation>les mesures d’iostat n’ont pas d’heure lisible ; enregistrez-les avec S_TIME_FORMAT=ISO iostat -xt</translation>
    </message>
    <message>
        <source>the JSON of iostat is damaged</source>
        <translation>le JSON d’iostat est endommagé</translation>
    </message>
    <message>
        <source>the monitoring passes the limit of %1 lanes or %2 values; keep fewer columns, or a shorter time</source>
        <translation>le relevé dépasse la limite de %1 pistes ou de %2 valeurs ; gardez moins de colonnes, ou une durée plus courte</translation>
    </message>
    <message>
        <source>some of its dates have the day first, and others the month</source>
        <translation>certaines de ses dates commencent par le jour, et d’autres par le mois</translation>
    </message>
    <message>
        <source>the line is no sample that can be read, and the monitoring has fewer than two</source>
        <translation>la ligne n’est pas une mesure lisible, et le relevé en compte moins de deux</translation>
    </message>
    <message>
        <source>the monitoring has fewer than two samples, apart from averages since boot</source>
        <translation>le relevé compte moins de deux mesures, hormis les moyennes depuis le démarrage</translation>
    </message>
    <message>
        <source>rows that repeat the time of an earlier one (%1)</source>
        <translation>lignes qui répètent l’heure d’une ligne précédente (%1)</translation>
    </message>
    <message>
        <source>the samples of vmstat have no time; record them with vmstat -t</source>
        <translation>les mesures de vmstat n’ont pas d’heure ; enregistrez-les avec vmstat -t</translation>
    </message>
    <message>
        <source>the table is a view of the server or the output of a monitor, and holds no results; to join a run, it needs several samples, each with its date and time, as from now()</source>
        <translation>le tableau est une vue du serveur ou la sortie d’un outil de surveillance, et ne contient pas de résultats ; pour rejoindre une exécution, il lui faut plusieurs mesures, chacune avec sa date et son heure, comme celles de now()</translation>
    </message>
    <message>
        <source>the server&apos;s log holds no checkpoint, autovacuum or lock wait; is log_checkpoints on?</source>
        <translation>le journal du serveur ne contient ni checkpoint, ni autovacuum, ni attente de verrou ; log_checkpoints est-il activé ?</translation>
    </message>
    <message>
        <source>its lines have no time; put %m into log_line_prefix</source>
        <translation>ses lignes n’ont pas d’heure ; mettez %m dans log_line_prefix</translation>
    </message>
    <message>
        <source>that time holds no whole interval of the run, which has them from %1 s to %2 s, each of %3 s</source>
        <translation>cette période ne contient aucun intervalle entier de l’exécution, qui en a de %1 s à %2 s, de %3 s chacun</translation>
    </message>
    <message>
        <source>the run has no timeline to cut; pgbench gives one with -P 1 or -l</source>
        <translation>l’exécution n’a pas de chronologie à couper ; pgbench en donne une avec -P 1 ou -l</translation>
    </message>
    <message>
        <source>the run has no figures for single scripts</source>
        <translation>l’exécution n’a pas de chiffres par script</translation>
    </message>
    <message>
        <source>the run has no script %1, only 1 to %2</source>
        <translation>l’exécution n’a pas de script %1, seulement 1 à %2</translation>
    </message>
    <message>
        <source>only a per-transaction log (-l) tells the scripts apart by the second</source>
        <translation>seul un journal par transaction (-l) distingue les scripts à la seconde</translation>
    </message>
    <message>
        <source>%1: the server logs and the monitoring are lost, apart from what the runs hold of them</source>
        <translation>%1 : les journaux du serveur et les relevés de surveillance sont perdus, hormis ce que les exécutions en contiennent</translation>
    </message>
    <message>
        <source>a recording in the study cannot be read; use a newer Benchscope</source>
        <translation>un enregistrement de l’étude est illisible ; utilisez un Benchscope plus récent</translation>
    </message>
    <message>
        <source>its stalls lie outside its checkpoints, so writeback does not explain them</source>
        <translation>ses ralentissements sont hors de ses checkpoints, le writeback ne les explique donc pas</translation>
    </message>
    <message>
        <source>In a table, ± is the standard deviation of the repeats.</source>
        <translation>Dans un tableau, ± est l’écart type des répétitions.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>a server&apos;s log or monitoring is not as it was stored</source>
        <translation>un journal de serveur ou un relevé de surveillance n’est plus tel qu’il a été enregistré</translation>
    </message>
    <message>
        <source>What checkpoints cost</source>
        <translation>Ce que coûtent les checkpoints</translation>
    </message>
    <message>
        <source>What autovacuums cost</source>
        <translation>Ce que coûtent les autovacuums</translation>
    </message>
    <message>
        <source>No suspect can be named, as nothing but the load was recorded.</source>
        <translation>Aucun suspect ne peut être désigné, car seule la charge a été enregistrée.</translation>
    </message>
    <message>
        <source>Import the server&apos;s log, with log_checkpoints and log_lock_waits on, or monitoring such as vmstat -t.</source>
        <translation>Importez le journal du serveur, avec log_checkpoints et log_lock_waits activés, ou une surveillance telle que vmstat -t.</translation>
    </message>
    <message>
        <source>The mix hides %1, whose %2 is %3, or %4× that of the mix.</source>
        <translation>Le mélange cache le %1 : %2 de %3, soit %4× celle du mélange.</translation>
    </message>
    <message>
        <source>A verdict needs %1 %2 with time outside them, and has %3.</source>
        <translation>Un verdict demande %1 %2 séparés par du temps en dehors ; il y en a ici %3.</translation>
    </message>
    <message>
        <source>Those that touch count as one.</source>
        <translation>Ceux qui se touchent comptent pour un.</translation>
    </message>
    <message>
        <source>Raise max_wal_size, or lower checkpoint_completion_target.</source>
        <translation>Augmentez max_wal_size, ou baissez checkpoint_completion_target.</translation>
    </message>
    <message>
        <source>Run for longer%1, or repeat the run.</source>
        <translation>Allongez l’exécution%1, ou répétez-la.</translation>
    </message>
    <message>
        <source>%1 inside against %2 outside</source>
        <translation>%1 pendant contre %2 en dehors</translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation>%1 %2 contre %3</translation>
    </message>
    <message>
        <source>Too few %1 to tell their cost</source>
        <translation>Trop peu de mesures pour dire le coût des %1</translation>
    </message>
    <message>
        <source>The %1 cost %2 of the tps while they run</source>
        <translation>Les %1 coûtent %2 du débit pendant qu’ils tournent</translation>
    </message>
    <message>
        <source>The %1 raise the %2 of a typical moment (%3)</source>
        <translation>Pendant les %1, hausse à un moment ordinaire : %2 (%3)</translation>
    </message>
    <message>
        <source>No clear cost in %1 %2</source>
        <translation>Pas de coût net sur %1 %2</translation>
    </message>
    <message>
        <source>from %1 on, unfinished</source>
        <translation>à partir de %1, inachevé</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>The checkpoint ran %1.</source>
        <translation>Le checkpoint a tourné %1.</translation>
    </message>
    <message>
        <source>The autovacuum ran %1.</source>
        <translation>L’autovacuum a tourné %1.</translation>
    </message>
    <message>
        <source>The %1 ran %2.</source>
        <translation>Les %1 ont tourné %2.</translation>
    </message>
    <message>
        <source>%1 is higher in %2 of %3</source>
        <translation>%1 en hausse dans %2 cas sur %3</translation>
    </message>
    <message>
        <source>outside the %1</source>
        <translation>en dehors des %1</translation>
    </message>
    <message>
        <source>in the checkpoint %1</source>
        <translation>pendant le checkpoint %1</translation>
    </message>
    <message>
        <source>in the autovacuum %1</source>
        <translation>pendant l’autovacuum %1</translation>
    </message>
    <message>
        <source>The slowest transaction (%1) ended %2.</source>
        <translation>La transaction la plus lente (%1) a fini %2.</translation>
    </message>
    <message>
        <source>The %1 slowest transactions (up to %2) all ended %3.</source>
        <translation>Les %1 transactions les plus lentes (jusqu’à %2) ont toutes fini %3.</translation>
    </message>
    <message>
        <source>autovacuums</source>
        <translation>autovacuums</translation>
    </message>
    <message>
        <source>The %1 ran all the time, so nothing tells their cost</source>
        <translation>Les %1 ont tourné tout le temps, donc rien ne dit leur coût</translation>
    </message>
    <message>
        <source>%1 of the time in %2 is at or under %3, and %4 of the time outside.</source>
        <translation>%1 du temps pendant les %2 est à %3 ou moins, et %4 du temps en dehors.</translation>
    </message>
    <message>
        <source>The %1 (%2) were too brief to show a cost.</source>
        <translation>Les %1 (%2) ont été trop brefs pour qu’un coût se voie.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>exécution</translation>
    </message>
    <message>
        <source>from (s)</source>
        <translation>de (s)</translation>
    </message>
    <message>
        <source>to (s)</source>
        <translation>à (s)</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>tampons</translation>
    </message>
    <message>
        <source>write (s)</source>
        <translation>écriture (s)</translation>
    </message>
    <message>
        <source>sync (s)</source>
        <translation>sync (s)</translation>
    </message>
    <message>
        <source>slowest (ms)</source>
        <translation>maximum (ms)</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>inachevé</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>à partir de %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
    <message>
        <source>script %1</source>
        <translation>script %1</translation>
    </message>
    <message>
        <source>Of some runs, only a part is shown: %1.</source>
        <translation>De certaines exécutions, seule une partie est montrée : %1.</translation>
    </message>
    <message>
        <source>Only a part is shown: %1.</source>
        <translation>Seule une partie est montrée : %1.</translation>
    </message>
    <message>
        <source>%1 stalls of up to %2, %3 in all</source>
        <translation>%1 ralentissements de %2 au plus, %3 en tout</translation>
    </message>
    <message>
        <source>No stalls, but a dip of %1 (%2 into the run): tps falls from %3 to %4</source>
        <translation>Pas de ralentissement, mais un creux de %1 (à %2 du début) : le débit tombe de %3 à %4</translation>
    </message>
    <message>
        <source>%1: tps falls from %2 to as low as %3</source>
        <translation>%1 : les tps tombent de %2 jusqu’à %3</translation>
    </message>
    <message>
        <source>%1 is kept until its run is imported, with pgbench&apos;s log or --progress-timestamp.</source>
        <translation>%1 est conservé jusqu’à l’import de son exécution, avec le journal de pgbench ou --progress-timestamp.</translation>
    </message>
    <message>
        <source>script</source>
        <translation>script</translation>
    </message>
    <message>
        <source>No lane moved with it.</source>
        <translation>Aucune piste n’a bougé en même temps.</translation>
    </message>
    <message>
        <source>It coincides with %1.</source>
        <translation>Cela coïncide avec %1.</translation>
    </message>
    <message>
        <source>an autovacuum of %1</source>
        <translation>un autovacuum de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n logged lock wait(s) for %1</source>
        <translation>
            <numerusform>%n attente de verrou journalisée pour %1</numerusform>
            <numerusform>%n attentes de verrou journalisées pour %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 slowed, from %2 to %3.</source>
        <translation>Seul %1 a ralenti, de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 backends in %2 (usually %3)</source>
        <translation>%1 backends dans %2 (d’ordinaire %3)</translation>
    </message>
    <message>
        <source>%1 at %2 (usually %3)</source>
        <translation>%1 à %2 (d’ordinaire %3)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more lane(s)</source>
        <translation>
            <numerusform>et %n autre piste</numerusform>
            <numerusform>et %n autres pistes</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, at %3 against a median of %4, the monitoring shows a burst: %5.</source>
        <translation>De %1 à %2, à %3 contre une médiane de %4, la surveillance montre une pointe : %5.</translation>
    </message>
    <message>
        <source>The stall from %1 to %2</source>
        <translation>Le ralentissement de %1 à %2</translation>
    </message>
    <message>
        <source>The dip to %1 from %2 to %3</source>
        <translation>Le creux à %1 de %2 à %3</translation>
    </message>
    <message>
        <source>%1 coincides with %2.</source>
        <translation>%1 coïncide avec %2.</translation>
    </message>
    <message>
        <source>%1 has no suspect among what was recorded.</source>
        <translation>%1 n’a pas de suspect parmi ce qui a été enregistré.</translation>
    </message>
    <message>
        <source>%1 has no suspect: nothing that was recorded moved with it.</source>
        <translation>%1 n’a pas de suspect : rien de ce qui a été enregistré n’a bougé en même temps.</translation>
    </message>
    <message>
        <source>A coincidence is no proof.</source>
        <translation>Une coïncidence n’est pas une preuve.</translation>
    </message>
    <message>
        <source>The time zone of %1 was guessed, and another would fit in part. To be sure, give --time-zone.</source>
        <translation>Le fuseau horaire de %1 a été supposé, et un autre conviendrait en partie. Pour en être sûr, donnez --time-zone.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; rises as a counter does, so its lane is its growth per second. If it is none, give --column %1=level.</source>
        <translation>La colonne « %1 » croît comme un compteur, donc sa piste montre sa croissance par seconde. Si ce n’en est pas un, donnez --column %1=level.</translation>
    </message>
    <message>
        <source>%1 of the whole run&apos;s transactions failed or were skipped; how many of this part&apos;s is not known.</source>
        <translation>%1 des transactions de l’exécution entière ont échoué ou ont été sautées ; on ne sait pas combien dans cette partie.</translation>
    </message>
    <message>
        <source>Expand (%1 more)</source>
        <translation>Agrandir (%1 de plus)</translation>
    </message>
    <message>
        <source>Direction of the metric</source>
        <translation>Sens de la mesure</translation>
    </message>
    <message>
        <source>no direction</source>
        <translation>sans sens défini</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>plus haut, c’est mieux</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>plus bas, c’est mieux</translation>
    </message>
    <message>
        <source>Margin (%):</source>
        <translation>Marge (%) :</translation>
    </message>
    <message>
        <source>set a direction</source>
        <translation>définir un sens</translation>
    </message>
    <message>
        <source>Runs that gained files: %1.</source>
        <translation>Exécutions complétées par des fichiers : %1.</translation>
    </message>
    <message>
        <source>%1 was edited from %2.</source>
        <translation>%1 a été modifié ; la valeur était %2.</translation>
    </message>
    <message>
        <source>%1 was typed in.</source>
        <translation>%1 a été saisi.</translation>
    </message>
    <message>
        <source>edit a figure</source>
        <translation>modifier un chiffre</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Last column of the log:</source>
        <translation>Dernière colonne du journal :</translation>
    </message>
    <message>
        <source>schedule lag</source>
        <translation>retard sur la cadence</translation>
    </message>
    <message>
        <source>retries</source>
        <translation>nouvelles tentatives</translation>
    </message>
    <message>
        <source>Connections:</source>
        <translation>Connexions :</translation>
    </message>
    <message>
        <source>one for each transaction (-C)</source>
        <translation>une par transaction (-C)</translation>
    </message>
    <message>
        <source>one for each client</source>
        <translation>une par client</translation>
    </message>
    <message>
        <source>For monitoring and server logs that do not name theirs.</source>
        <translation>Pour les relevés de surveillance et les journaux de serveur qui n’indiquent pas le leur.</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>Fuseau &amp;horaire :</translation>
    </message>
    <message>
        <source>Columns of monitoring that rise, but are no counters. They are shown as they are.</source>
        <translation>Colonnes de surveillance qui croissent sans être des compteurs. Elles sont montrées telles quelles.</translation>
    </message>
    <message>
        <source>No counters:</source>
        <translation>Pas des compteurs :</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>The server logs and the monitoring join the runs that they overlap.</source>
        <translation>Les journaux du serveur et les relevés de surveillance rejoignent les exécutions qu’ils recoupent.</translation>
    </message>
    <message>
        <source>%1 joins the runs that it overlaps.</source>
        <translation>%1 rejoint les exécutions qu’il recoupe.</translation>
    </message>
    <message>
        <source>Run %1 joins the run of the study that it is a part of.</source>
        <translation>L’exécution %1 rejoint l’exécution de l’étude dont elle fait partie.</translation>
    </message>
    <message>
        <source>scripts</source>
        <translation>scripts</translation>
    </message>
    <message>
        <source>its time zone is not known; name it under Guesses</source>
        <translation>son fuseau horaire est inconnu ; indiquez-le sous Suppositions</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Toute l’exécution</translation>
    </message>
    <message>
        <source>The whole run. Drag to zoom, and double-click to see all.</source>
        <translation>Toute l’exécution. Faites glisser pour zoomer, double-cliquez pour tout voir.</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>Stratégie :</translation>
    </message>
    <message>
        <source>range; or list, hash</source>
        <translation>range ; ou list, hash</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Answers for this range</source>
        <translation>Réponses pour cette plage</translation>
    </message>
    <message>
        <source>Adds the latency heat map, each script, WAL, CPU, disk and all monitoring.</source>
        <translation>Ajoute la carte de chaleur des latences, chaque script, le WAL, le CPU, le disque et toute la supervision.</translation>
    </message>
    <message>
        <source>The time of day, for a single run whose clock is known.</source>
        <translation>L’heure, pour une seule exécution dont l’horloge est connue.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>all scripts</source>
        <translation>tous les scripts</translation>
    </message>
    <message>
        <source>Shows the whole runs again.</source>
        <translation>Affiche de nouveau les exécutions entières.</translation>
    </message>
    <message>
        <source>Only %1 ×</source>
        <translation>Seulement %1 ×</translation>
    </message>
    <message>
        <source>the figures of iostat have units; record them without -h and --human</source>
        <translation>les chiffres d’iostat ont des unités ; enregistrez-les sans -h ni --human</translation>
    </message>
    <message>
        <source>No stalls at %1 of %2 points; the rest is too slow or short to tell</source>
        <translation>Aucun ralentissement à %1 points sur %2 ; les autres sont trop lents ou trop courts pour le dire</translation>
    </message>
    <message>
        <source>the sync of a checkpoint (%1)</source>
        <translation>la synchronisation d’un checkpoint (%1)</translation>
    </message>
    <message>
        <source>a checkpoint (they run %1 of the time)</source>
        <translation>un checkpoint (ils tournent %1 du temps)</translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3, with the unit, not &quot;%4&quot;</source>
        <translation>%1 va de %2 à %3, avec l&apos;unité, et non « %4 »</translation>
    </message>
    <message>
        <source>an experiment runs on emulated disks or on real ones, so its main sweep needs disks too</source>
        <translation>une expérience tourne sur des disques émulés ou réels ; son balayage principal a donc aussi besoin de disks</translation>
    </message>
    <message>
        <source>[disk] describes emulated disks, so the experiment needs disks = 1 or more</source>
        <translation>[disk] décrit des disques émulés ; l&apos;expérience a donc besoin de disks = 1 ou plus</translation>
    </message>
    <message>
        <source>disk.far_seek cannot be shorter than disk.near_seek</source>
        <translation>disk.far_seek ne peut pas être plus court que disk.near_seek</translation>
    </message>
    <message>
        <source>tablespaces lie on emulated disks or in tablespace_dirs, not in both</source>
        <translation>les tablespaces sont sur des disques émulés ou dans tablespace_dirs, pas les deux</translation>
    </message>
    <message>
        <source>%1 disks for fewer tablespaces, where some would stay empty</source>
        <translation>%1 disques pour moins de tablespaces, dont certains resteraient vides</translation>
    </message>
    <message>
        <source>an existing server cannot be put on emulated disks</source>
        <translation>un serveur existant ne peut pas être placé sur des disques émulés</translation>
    </message>
    <message>
        <source>the emulated disks can take %1 GB of memory, and only %2 GB is available; lower disks or disk.size</source>
        <translation>les disques émulés peuvent prendre %1 Go de mémoire, et seuls %2 Go sont disponibles ; réduisez disks ou disk.size</translation>
    </message>
    <message>
        <source>It cannot run here: %1.</source>
        <translation>Impossible de l&apos;exécuter ici : %1.</translation>
    </message>
    <message>
        <source>A new cluster, on emulated disks: %1.</source>
        <translation>Un nouveau cluster, sur des disques émulés : %1.</translation>
    </message>
    <message>
        <source>an emulated disk did not start: %1</source>
        <translation>un disque émulé n&apos;a pas démarré : %1</translation>
    </message>
    <message>
        <source>mkfs.xfs failed: %1</source>
        <translation>mkfs.xfs a échoué : %1</translation>
    </message>
    <message>
        <source>root (use sudo)</source>
        <translation>root (utilisez sudo)</translation>
    </message>
    <message>
        <source>packages that are not installed (apt install %1)</source>
        <translation>des paquets qui ne sont pas installés (apt install %1)</translation>
    </message>
    <message>
        <source>%1, which is not there</source>
        <translation>%1, qui est absent</translation>
    </message>
    <message>
        <source>emulated disks need %1</source>
        <translation>les disques émulés exigent %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, et </translation>
    </message>
    <message>
        <source>the emulated disks cannot be slowed down (%1)</source>
        <translation>impossible de ralentir les disques émulés (%1)</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>émulé</translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation>%1 (émulé)</translation>
    </message>
    <message>
        <source>disk %1</source>
        <translation>disque %1</translation>
    </message>
    <message>
        <source>%1: disk 1, and the others lighter</source>
        <translation>%1 : disque 1, et les autres en plus clair</translation>
    </message>
    <message>
        <source>disk queue</source>
        <translation>file d&apos;attente du disque</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>requêtes</translation>
    </message>
    <message>
        <source>size of a write</source>
        <translation>taille d&apos;une écriture</translation>
    </message>
    <message>
        <source>Tick Calibrate on my runs to see the model beside them.</source>
        <translation>Cochez Calibrer sur mes exécutions pour voir le modèle à côté d&apos;elles.</translation>
    </message>
    <message>
        <source>%1 stalled</source>
        <translation>%1 bloqué</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>le modèle</translation>
    </message>
    <message>
        <source>Model and measurement</source>
        <translation>Modèle et mesure</translation>
    </message>
    <message>
        <source>a context each (modelled)</source>
        <translation>un contexte chacun (modélisé)</translation>
    </message>
    <message>
        <source>solid bars are measured</source>
        <translation>les barres pleines sont mesurées</translation>
    </message>
    <message>
        <source>With a context each, the rate is that of the bar above, times the model&apos;s gain.</source>
        <translation>Avec un contexte chacun, le débit est celui de la barre du dessus, multiplié par le gain du modèle.</translation>
    </message>
    <message>
        <source>no flushing</source>
        <translation>sans vidage</translation>
    </message>
    <message>
        <source>flush after %1</source>
        <translation>vidage après %1</translation>
    </message>
    <message>
        <source>Seek between data and WAL (ms)</source>
        <translation>Déplacement entre données et WAL (ms)</translation>
    </message>
    <message>
        <source>The model has only the disk&apos;s description and the start of one run. It is within %1 of each measured mean, and right about stalls in %2 of %3 set-ups.</source>
        <translation>Le modèle ne dispose que de la description du disque et du début d&apos;une exécution. Il est à %1 près de chaque moyenne mesurée, et a raison sur les blocages dans %2 configurations sur %3.</translation>
    </message>
    <message>
        <source>Model output, not a measurement. Exact: what the server does with these dirty pages. Fitted: the constants were chosen to give it, so it is no evidence. Predicted: it follows from the model, which was tested on emulated disks only.</source>
        <translation>Sortie d&apos;un modèle, non une mesure. Exact : ce que le serveur fait de ces pages modifiées. Ajusté : les constantes ont été choisies pour le donner, ce n&apos;est donc pas une preuve. Prédit : cela découle du modèle, qui n&apos;a été éprouvé que sur des disques émulés.</translation>
    </message>
    <message>
        <source>%1, on emulated disks: %2</source>
        <translation>%1, sur disques émulés : %2</translation>
    </message>
    <message>
        <source>%1, predicted: %2</source>
        <translation>%1, prédit : %2</translation>
    </message>
    <message>
        <source>the loop device %1 cannot be set up (%2)</source>
        <translation>impossible de configurer le périphérique loop %1 (%2)</translation>
    </message>
    <message>
        <source>%1 cannot be mounted as XFS (%2)</source>
        <translation>impossible de monter %1 en XFS (%2)</translation>
    </message>
    <message>
        <source>it ran on emulated disks, which only benchscope run makes</source>
        <translation>elle a tourné sur des disques émulés, que seul benchscope run crée</translation>
    </message>
    <message>
        <source>What tablespaces cost</source>
        <translation>Ce que coûtent les tablespaces</translation>
    </message>
    <message>
        <source>No run stalled: these disks keep up with the checkpoints.</source>
        <translation>Aucune exécution n&apos;a été bloquée : ces disques suivent le rythme des checkpoints.</translation>
    </message>
    <message>
        <source>No checkpoint fell inside these runs, and tablespaces matter mostly during one.</source>
        <translation>Aucun checkpoint n&apos;a eu lieu pendant ces exécutions, or les tablespaces comptent surtout pendant un checkpoint.</translation>
    </message>
    <message>
        <source>the same tps</source>
        <translation>autant de tps</translation>
    </message>
    <message>
        <source>%1 the tps</source>
        <translation>%1 les tps</translation>
    </message>
    <message>
        <source>%1 more tps</source>
        <translation>%1 de tps en plus</translation>
    </message>
    <message>
        <source>%1 less tps</source>
        <translation>%1 de tps en moins</translation>
    </message>
    <message>
        <source>Measured: with %1 in it, the disk&apos;s writes go from %2 to %3 kB, and its queue from %4 to %5 requests.</source>
        <translation>Mesuré : avec %1 dedans, les écritures du disque passent de %2 à %3 ko, et sa file d&apos;attente de %4 à %5 requêtes.</translation>
    </message>
    <message>
        <source>Against %3, %1 give %2 on one disk, and %4 on %5</source>
        <translation>Face à %3, %1 donnent %2 sur un disque, et %4 sur %5</translation>
    </message>
    <message>
        <source>Against %3, %1 give %2 on one disk, and by the model %4 on %5</source>
        <translation>Face à %3, %1 donnent %2 sur un disque, et selon le modèle %4 sur %5</translation>
    </message>
    <message>
        <source>A checkpoint gathers the pages that it writes in one list for all tablespaces, the writeback context, and sends it to disk every %1 pages.</source>
        <translation>Un checkpoint rassemble les pages qu&apos;il écrit dans une seule liste pour tous les tablespaces, le contexte d&apos;écriture différée, et l&apos;envoie au disque toutes les %1 pages.</translation>
    </message>
    <message>
        <source>Modelled: a context for each tablespace would give %1 on one disk, and %2 on %3.</source>
        <translation>Modélisé : un contexte par tablespace donnerait %1 sur un disque, et %2 sur %3.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>emulated disks</source>
        <translation>disques émulés</translation>
    </message>
    <message>
        <source>The disks are emulated.</source>
        <translation>Les disques sont émulés.</translation>
    </message>
    <message>
        <source>The disks are emulated, with seeks of %1 to %2 ms and %3 MB/s.</source>
        <translation>Les disques sont émulés, avec des déplacements de %1 à %2 ms et %3 Mo/s.</translation>
    </message>
    <message>
        <source>modelled tps</source>
        <translation>tps modélisés</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>model beside my runs</source>
        <translation>modèle et mes exécutions</translation>
    </message>
    <message>
        <source>Slow disks</source>
        <translation>Disques lents</translation>
    </message>
    <message>
        <source>What do tablespaces cost on slow, emulated disks? It needs root.</source>
        <translation>Que coûtent les tablespaces sur des disques lents, émulés ? Il faut être root.</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, .csv, .html, .txt, .md, .json, .folded, .sh or .toml.</source>
        <translation>Le fichier à écrire : .png, .svg, .pdf, .csv, .html, .txt, .md, .json, .folded, .sh ou .toml.</translation>
    </message>
    <message>
        <source>Marks these functions in the flame graph; a whole name adds its cost along the sweep.</source>
        <translation>Marque ces fonctions dans le graphe en flammes ; un nom entier ajoute son coût le long du balayage.</translation>
    </message>
    <message>
        <source>no run has both a date and a result; give a table a column &quot;date&quot;, or name what orders the runs with --along PARAM; these vary: %1</source>
        <translation>aucune exécution n&apos;a à la fois une date et un résultat ; donnez au tableau une colonne « date », ou nommez ce qui ordonne les exécutions avec --along PARAM ; ceux-ci varient : %1</translation>
    </message>
    <message>
        <source>--fail-on tripped: the verdict on %1 is %2</source>
        <translation>--fail-on s&apos;est déclenché : le verdict sur %1 est %2</translation>
    </message>
    <message>
        <source>--fail-on cannot trip, because no series has %1 results before its newest</source>
        <translation>--fail-on ne peut pas se déclencher, car aucune série n&apos;a %1 résultats avant son plus récent</translation>
    </message>
    <message>
        <source>What puts the runs in order, such as commit; by default their date.</source>
        <translation>Ce qui ordonne les exécutions, comme commit ; par défaut leur date.</translation>
    </message>
    <message>
        <source>The metric to follow, such as p99_ms; by default tps.</source>
        <translation>La métrique à suivre, comme p99_ms ; par défaut tps.</translation>
    </message>
    <message>
        <source>Exit with status 1 if the newest, against the level before it, is slower, unknown or faster.</source>
        <translation>Sort avec le code 1 si le plus récent, face au niveau précédent, est slower, unknown ou faster.</translation>
    </message>
    <message>
        <source>Say when the level of a metric changed, and by how much.</source>
        <translation>Dit quand le niveau d&apos;une métrique a changé, et de combien.</translation>
    </message>
    <message>
        <source>To see where the time goes:</source>
        <translation>Pour voir où passe le temps :</translation>
    </message>
    <message>
        <source>give --source or --bindir; an experiment&apos;s [builds] can have both kinds</source>
        <translation>donnez --source ou --bindir ; la table [builds] d&apos;une expérience peut avoir les deux sortes</translation>
    </message>
    <message>
        <source>Builds PostgreSQL from this git repository, which is not changed.</source>
        <translation>Compile PostgreSQL depuis ce dépôt git, qui n&apos;est pas modifié.</translation>
    </message>
    <message>
        <source>The commit to build; by default HEAD. If it is repeated, the first is the baseline.</source>
        <translation>Le commit à compiler ; par défaut HEAD. S&apos;il est répété, le premier est la référence.</translation>
    </message>
    <message>
        <source>Compares the commit with and without this patch. May be repeated, for a series.</source>
        <translation>Compare le commit avec et sans ce patch. Peut être répété, pour une série.</translation>
    </message>
    <message>
        <source>Adds a run under perf to each point, for why and the flame graph.</source>
        <translation>Ajoute à chaque point une exécution sous perf, pour why et le graphe en flammes.</translation>
    </message>
    <message>
        <source>the sides have no statements, waits, counters or functions to compare. %1</source>
        <translation>les côtés n&apos;ont ni instructions, ni attentes, ni compteurs, ni fonctions à comparer. %1</translation>
    </message>
    <message>
        <source>there is no function to follow. %1</source>
        <translation>il n&apos;y a aucune fonction à suivre. %1</translation>
    </message>
    <message>
        <source>no line has profiles, with their transactions, at two values of &quot;%1&quot;</source>
        <translation>aucune courbe n&apos;a de profils, avec leurs transactions, pour deux valeurs de « %1 »</translation>
    </message>
    <message>
        <source>name the sides with --by PARAM, or a sweep with --x PARAM; these vary: %1</source>
        <translation>nommez les côtés avec --by PARAM, ou un balayage avec --x PARAM ; ceux-ci varient : %1</translation>
    </message>
    <message>
        <source>give --by or --x, not both</source>
        <translation>donnez --by ou --x, pas les deux</translation>
    </message>
    <message>
        <source>Say what a transaction costs more on one side, or which functions grow along a sweep.</source>
        <translation>Dit ce qu&apos;une transaction coûte de plus d&apos;un côté, ou quelles fonctions croissent le long d&apos;un balayage.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one value, so there are no sides; these vary: %2</source>
        <translation>« %1 » n&apos;a qu&apos;une valeur, il n&apos;y a donc pas de côtés ; ceux-ci varient : %2</translation>
    </message>
    <message>
        <source>no other value of &quot;%1&quot; was run at a point of the baseline &quot;%2&quot;</source>
        <translation>aucune autre valeur de « %1 » n&apos;a été exécutée en un point de la référence « %2 »</translation>
    </message>
    <message>
        <source>the runs have come without the stacks of their profiles, which only their study holds</source>
        <translation>les exécutions sont venues sans les piles de leurs profils, que seule leur étude contient</translation>
    </message>
    <message>
        <source>Waiting for another Benchscope, so that no build overlaps a measurement</source>
        <translation>Attente d&apos;un autre Benchscope, pour qu&apos;aucune compilation ne chevauche une mesure</translation>
    </message>
    <message>
        <source>%1 was built, but installed no server; the log is %2</source>
        <translation>%1 a été compilé, mais n&apos;a installé aucun serveur ; le journal est %2</translation>
    </message>
    <message>
        <source>a profile needs perf, which is not installed (apt install linux-perf)</source>
        <translation>un profil demande perf, qui n&apos;est pas installé (apt install linux-perf)</translation>
    </message>
    <message>
        <source>perf may not record here (%1); run as root or, with kernel.perf_event_paranoid at 2 or less, as the server&apos;s own user</source>
        <translation>perf ne peut pas enregistrer ici (%1) ; lancez en tant que root ou, avec kernel.perf_event_paranoid à 2 ou moins, sous l&apos;utilisateur du serveur</translation>
    </message>
    <message>
        <source>building from source needs %1 (apt install git make gcc libc6-dev patch bison flex perl ccache)</source>
        <translation>compiler depuis les sources demande %1 (apt install git make gcc libc6-dev patch bison flex perl ccache)</translation>
    </message>
    <message>
        <source>a patch can have at most %1 MB</source>
        <translation>un patch peut faire au plus %1 Mo</translation>
    </message>
    <message>
        <source>git cannot read this as a repository (%1)</source>
        <translation>git ne peut pas lire ceci comme un dépôt (%1)</translation>
    </message>
    <message>
        <source>the repository has no commit &quot;%1&quot;</source>
        <translation>le dépôt n&apos;a pas de commit « %1 »</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no source of PostgreSQL: it has no configure with a PACKAGE_VERSION</source>
        <translation>« %1 » n&apos;est pas une source de PostgreSQL : il n&apos;a pas de configure avec un PACKAGE_VERSION</translation>
    </message>
    <message>
        <source>this is no patch that git or patch can read (%1)</source>
        <translation>ce n&apos;est pas un patch que git ou patch sache lire (%1)</translation>
    </message>
    <message>
        <source>the patch is already in commit %1, at %2</source>
        <translation>le patch est déjà dans le commit %1, en %2</translation>
    </message>
    <message>
        <source>the patch does not apply to commit %1, at %2</source>
        <translation>le patch ne s&apos;applique pas au commit %1, en %2</translation>
    </message>
    <message>
        <source>Building %1: %2</source>
        <translation>Compilation de %1 : %2</translation>
    </message>
    <message>
        <source>%1 cannot be built (%2)</source>
        <translation>%1 ne peut pas être construit (%2)</translation>
    </message>
    <message>
        <source>%1 does not compile (%2)</source>
        <translation>%1 ne compile pas (%2)</translation>
    </message>
    <message>
        <source>%1; the log is %2</source>
        <translation>%1 ; le journal est %2</translation>
    </message>
    <message>
        <source>%1 needs a source: the folder of a git clone of PostgreSQL</source>
        <translation>%1 demande une source : le dossier d&apos;un clone git de PostgreSQL</translation>
    </message>
    <message>
        <source>patches go onto one revision; name other builds under [builds]</source>
        <translation>les patchs s&apos;appliquent à une seule révision ; nommez les autres builds sous [builds]</translation>
    </message>
    <message>
        <source>a build has no key &quot;%1&quot;</source>
        <translation>un build n&apos;a pas de clé « %1 »</translation>
    </message>
    <message>
        <source>an experiment has a source or [builds], not both</source>
        <translation>une expérience a une source ou [builds], pas les deux</translation>
    </message>
    <message>
        <source>repeats = &quot;auto&quot; goes on until a verdict, and so needs two builds or settings to compare</source>
        <translation>repeats = &quot;auto&quot; continue jusqu&apos;à un verdict, et demande donc deux builds ou réglages à comparer</translation>
    </message>
    <message>
        <source>%1, profile</source>
        <translation>%1, profil</translation>
    </message>
    <message>
        <source>Changes that are not committed are not built; give them as a patch.</source>
        <translation>Les modifications non commitées ne sont pas compilées ; donnez-les sous forme de patch.</translation>
    </message>
    <message>
        <source>builds from source run in throw-away clusters, and not with --dsn</source>
        <translation>les builds depuis les sources tournent dans des clusters jetables, et pas avec --dsn</translation>
    </message>
    <message>
        <source>only a server on this machine can be profiled; run Benchscope there</source>
        <translation>seul un serveur de cette machine peut être profilé ; lancez Benchscope là-bas</translation>
    </message>
    <message>
        <source>%1 is built from %2: %3.</source>
        <translation>%1 est compilé depuis %2 : %3.</translation>
    </message>
    <message>
        <source>%1 was built from %2: %3.</source>
        <translation>%1 a été compilé depuis %2 : %3.</translation>
    </message>
    <message>
        <source>perf records the backends of this run.</source>
        <translation>perf enregistre les backends de cette exécution.</translation>
    </message>
    <message>
        <source>Building comes first, and takes minutes the first time.</source>
        <translation>La compilation vient d&apos;abord, et prend des minutes la première fois.</translation>
    </message>
    <message>
        <source>Points without a verdict then get more, up to %1 repeats.</source>
        <translation>Les points sans verdict en reçoivent ensuite d&apos;autres, jusqu&apos;à %1 répétitions.</translation>
    </message>
    <message>
        <source>perf failed: %1</source>
        <translation>perf a échoué : %1</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Graphe en flammes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>%1 of all, %2</source>
        <translation>%1 du total, %2</translation>
    </message>
    <message>
        <source>on the other side: %1</source>
        <translation>de l&apos;autre côté : %1</translation>
    </message>
    <message>
        <source>only on this side</source>
        <translation>seulement de ce côté</translation>
    </message>
    <message>
        <source>results</source>
        <translation>résultats</translation>
    </message>
    <message>
        <source>level (fitted)</source>
        <translation>niveau (ajusté)</translation>
    </message>
    <message>
        <source>date</source>
        <translation>date</translation>
    </message>
    <message>
        <source>Shows the %1 of %2 series that change most.</source>
        <translation>Montre les %1 séries sur %2 qui changent le plus.</translation>
    </message>
    <message>
        <source>%1 in “%2”, of %3</source>
        <translation>%1 dans « %2 », sur %3</translation>
    </message>
    <message>
        <source>No function clearly differs between %1 and %2</source>
        <translation>Aucune fonction ne diffère nettement entre %1 et %2</translation>
    </message>
    <message>
        <source>No function of this profile has a name</source>
        <translation>Aucune fonction de ce profil n&apos;a de nom</translation>
    </message>
    <message>
        <source>%1 takes the most time itself: %2 of all</source>
        <translation>%1 prend le plus de temps en propre : %2 du total</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Où passe le temps</translation>
    </message>
    <message>
        <source>Red costs more than in the other graph, and is deepest where that has none; blue costs less; grey shows no clear gap.</source>
        <translation>Le rouge coûte plus que dans l&apos;autre graphe, et il est le plus foncé là où celui-ci n&apos;a rien ; le bleu coûte moins ; le gris ne montre pas d&apos;écart net.</translation>
    </message>
    <message>
        <source>function</source>
        <translation>fonction</translation>
    </message>
    <message>
        <source>with callees</source>
        <translation>avec appelées</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>en propre</translation>
    </message>
    <message>
        <source>other side</source>
        <translation>autre côté</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>écart</translation>
    </message>
    <message>
        <source>exponent %1</source>
        <translation>exposant %1</translation>
    </message>
    <message>
        <source>Choose a function to see its cost along the sweep.</source>
        <translation>Choisissez une fonction pour voir son coût le long du balayage.</translation>
    </message>
    <message>
        <source>%1, with its callees</source>
        <translation>%1, avec ses appelées</translation>
    </message>
    <message>
        <source>the profile has more frames than the limit of %1</source>
        <translation>le profil a plus de cadres que la limite de %1</translation>
    </message>
    <message>
        <source>the profile has no samples</source>
        <translation>le profil n&apos;a aucun échantillon</translation>
    </message>
    <message>
        <source>the line is neither a sample nor a whole frame of perf script; the profile is damaged or cut off</source>
        <translation>la ligne n&apos;est ni un échantillon ni un cadre entier de perf script ; le profil est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>the stack does not end in a count; the profile is damaged or cut off</source>
        <translation>la pile ne finit pas par un nombre ; le profil est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>the stack has two counts, as in a difference of profiles; give the two profiles themselves</source>
        <translation>la pile a deux nombres, comme dans une différence de profils ; donnez les deux profils eux-mêmes</translation>
    </message>
    <message>
        <source>%1 must be a number above 0</source>
        <translation>%1 doit être un nombre supérieur à 0</translation>
    </message>
    <message>
        <source>the profile fits no one result; give it the name of its result&apos;s file, or a folder with that file alone</source>
        <translation>le profil ne correspond pas à un résultat unique ; donnez-lui le nom du fichier de son résultat, ou un dossier avec ce seul fichier</translation>
    </message>
    <message>
        <source>its dates may have the day or the month first; write them as 2026-03-04</source>
        <translation>ses dates peuvent commencer par le jour ou par le mois ; écrivez-les comme 2026-03-04</translation>
    </message>
    <message>
        <source>it only numbers the rows, or gives no day</source>
        <translation>elle ne fait que numéroter les lignes, ou ne donne pas de jour</translation>
    </message>
    <message>
        <source>functions</source>
        <translation>fonctions</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>compteurs</translation>
    </message>
    <message>
        <source>No clear gap between %1 and %2</source>
        <translation>Pas d&apos;écart net entre %1 et %2</translation>
    </message>
    <message>
        <source>for each transaction</source>
        <translation>par transaction</translation>
    </message>
    <message>
        <source>The runs carry no gap in: %1.</source>
        <translation>Les exécutions n&apos;établissent aucun écart dans : %1.</translation>
    </message>
    <message>
        <source>No point has a profile on both sides, so no function is named. Run with --profile, or import perf script&apos;s output or folded stacks beside each result.</source>
        <translation>Aucun point n&apos;a de profil des deux côtés, donc aucune fonction n&apos;est nommée. Lancez avec --profile, ou importez la sortie de perf script ou des piles repliées à côté de chaque résultat.</translation>
    </message>
    <message>
        <source>These are the %1 of %2 points with the widest gaps; --where chooses others.</source>
        <translation>Ce sont les %1 points sur %2 aux plus grands écarts ; --where en choisit d&apos;autres.</translation>
    </message>
    <message>
        <source>A transaction takes %1 at %2, and %3 at %4.</source>
        <translation>Une transaction prend %1 à %2, et %3 à %4.</translation>
    </message>
    <message>
        <source>No function clearly grows with %1</source>
        <translation>Aucune fonction ne croît nettement avec %1</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>exposant</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>échantillons</translation>
    </message>
    <message>
        <source>%1 grows fastest with %2, with an exponent of %3: from %4 to %5 a transaction</source>
        <translation>%1 croît le plus vite avec %2, avec un exposant de %3 : de %4 à %5 par transaction</translation>
    </message>
    <message>
        <source>An exponent is a measurement, and no complexity: work that is done once for each unit often shows 1.1 to 1.5, as the caches fill. A cost includes the function&apos;s callees.</source>
        <translation>Un exposant est une mesure, pas une complexité : un travail fait une fois par unité montre souvent 1,1 à 1,5, à mesure que les caches se remplissent. Un coût inclut les fonctions appelées.</translation>
    </message>
    <message>
        <source>there is nothing to write. %1</source>
        <translation>il n&apos;y a rien à écrire. %1</translation>
    </message>
    <message>
        <source>%1 of the added CPU time is in %2, which takes %3 a transaction against %4.</source>
        <translation>%1 du temps CPU ajouté est dans %2, qui prend %3 par transaction contre %4.</translation>
    </message>
    <message>
        <source>Code layout may explain an effect this small: any change moves the code in the binary, which can be worth up to 3%.</source>
        <translation>La disposition du code peut expliquer un effet aussi petit : tout changement déplace le code dans le binaire, ce qui peut valoir jusqu&apos;à 3 %.</translation>
    </message>
    <message>
        <source>Believe it if a profile names a function that the change touches.</source>
        <translation>Croyez-y si un profil nomme une fonction que le changement touche.</translation>
    </message>
    <message>
        <source>Where repeats were added as the results came, the interval is wider, and holds however often one looks.</source>
        <translation>Là où des répétitions ont été ajoutées au vu des résultats, l&apos;intervalle est plus large, et vaut quel que soit le nombre de regards.</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>le %1</translation>
    </message>
    <message>
        <source>%1 fell by %2 %3, from %4 to %5</source>
        <translation>%1 a baissé de %2 %3, de %4 à %5</translation>
    </message>
    <message>
        <source>%1 rose by %2 %3, from %4 to %5</source>
        <translation>%1 a augmenté de %2 %3, de %4 à %5</translation>
    </message>
    <message>
        <source>The newest (%1) has no result, which counts as slower</source>
        <translation>Le plus récent (%1) n&apos;a pas de résultat, ce qui compte comme plus lent</translation>
    </message>
    <message>
        <source>Too few results to date a change (%1 of %2): %3 is near %4</source>
        <translation>Trop peu de résultats pour dater un changement (%1 sur %2) : %3 est proche de %4</translation>
    </message>
    <message>
        <source>No change of level from %1 to %2: %3 stays near %4</source>
        <translation>Pas de changement de niveau de %1 à %2 : %3 reste proche de %4</translation>
    </message>
    <message>
        <source>The commit stayed %1, so the cause lies outside the code.</source>
        <translation>Le commit est resté %1, la cause est donc hors du code.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) lie far from their level, and count for no change.</source>
        <translation>
            <numerusform>%n résultat est loin de son niveau, et ne compte pour aucun changement.</numerusform>
            <numerusform>%n résultats sont loin de leur niveau, et ne comptent pour aucun changement.</numerusform>
        </translation>
    </message>
    <message>
        <source>The series ends with %1. Runs on another machine or with other settings do not go on with it.</source>
        <translation>La série s&apos;arrête à %1. Les exécutions sur une autre machine ou avec d&apos;autres réglages ne la prolongent pas.</translation>
    </message>
    <message>
        <source>No change of level in any of the %1 series</source>
        <translation>Pas de changement de niveau dans aucune des %1 séries</translation>
    </message>
    <message>
        <source>from</source>
        <translation>du</translation>
    </message>
    <message>
        <source>to</source>
        <translation>au</translation>
    </message>
    <message>
        <source>first commit</source>
        <translation>premier commit</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 échantillons</translation>
    </message>
    <message>
        <source>share of the samples (%)</source>
        <translation>part des échantillons (%)</translation>
    </message>
    <message>
        <source>%1 a transaction</source>
        <translation>%1 par transaction</translation>
    </message>
    <message>
        <source>%1 comes to %2 a transaction with %3, against %4 with %5</source>
        <translation>%1 atteint %2 par transaction avec %3, contre %4 avec %5</translation>
    </message>
    <message>
        <source>%1 takes %2 a transaction with %3, against %4 with %5</source>
        <translation>%1 prend %2 par transaction avec %3, contre %4 avec %5</translation>
    </message>
    <message>
        <source>The server is stripped of its symbols, so %1 of the frames are unknown, and count for their callers. Install its debug symbols, or use a build of your own.</source>
        <translation>Le serveur est dépouillé de ses symboles, donc %1 des cadres sont inconnus et comptent pour leurs appelants. Installez ses symboles de débogage, ou utilisez votre propre build.</translation>
    </message>
    <message>
        <source>%1 of the stacks do not reach the server&apos;s main loop, so callers are missing. Build with -fno-omit-frame-pointer, or record with --call-graph dwarf.</source>
        <translation>%1 des piles n&apos;atteignent pas la boucle principale du serveur, il manque donc des appelants. Compilez avec -fno-omit-frame-pointer, ou enregistrez avec --call-graph dwarf.</translation>
    </message>
    <message>
        <source>Not every profile saw the kernel, so its time is left out of all.</source>
        <translation>Tous les profils n&apos;ont pas vu le noyau, son temps est donc retiré de tous.</translation>
    </message>
    <message>
        <source>Only shares are known, as the profiles lack their transactions or count different things. Import each beside pgbench&apos;s output.</source>
        <translation>Seules les parts sont connues, car les profils n&apos;ont pas leurs transactions ou comptent des choses différentes. Importez chacun à côté de la sortie de pgbench.</translation>
    </message>
    <message>
        <source>Folded stacks do not say how long a sample is; --set period_ns=N gives times.</source>
        <translation>Les piles repliées ne disent pas combien dure un échantillon ; --set period_ns=N donne des temps.</translation>
    </message>
    <message>
        <source>No run has a profile. Run with --profile, or import perf script&apos;s output or folded stacks beside a result.</source>
        <translation>Aucune exécution n&apos;a de profil. Lancez avec --profile, ou importez la sortie de perf script ou des piles repliées à côté d&apos;un résultat.</translation>
    </message>
    <message>
        <source>Other programs took %1 of the machine&apos;s CPU time.</source>
        <translation>D&apos;autres programmes ont pris %1 du temps CPU de la machine.</translation>
    </message>
    <message>
        <source>Stop them, and run again.</source>
        <translation>Arrêtez-les, et relancez.</translation>
    </message>
    <message>
        <source>Profiles as folded stacks</source>
        <translation>Profils en piles repliées</translation>
    </message>
    <message>
        <source>Click for the flame graph.</source>
        <translation>Cliquez pour le graphe en flammes.</translation>
    </message>
    <message>
        <source>Repository:</source>
        <translation>Dépôt :</translation>
    </message>
    <message>
        <source>Choose a Git Clone of PostgreSQL</source>
        <translation>Choisir un clone git de PostgreSQL</translation>
    </message>
    <message>
        <source>Commit:</source>
        <translation>Commit :</translation>
    </message>
    <message>
        <source>Patches:</source>
        <translation>Patchs :</translation>
    </message>
    <message>
        <source>Choose the Patches</source>
        <translation>Choisir les patchs</translation>
    </message>
    <message>
        <source>Emulated disks:</source>
        <translation>Disques émulés :</translation>
    </message>
    <message>
        <source>Profile:</source>
        <translation>Profil :</translation>
    </message>
    <message>
        <source>one more run, under perf</source>
        <translation>une exécution de plus, sous perf</translation>
    </message>
    <message>
        <source>choose the folder of your git clone of PostgreSQL</source>
        <translation>choisissez le dossier de votre clone git de PostgreSQL</translation>
    </message>
    <message>
        <source>choose a patch, or give two commits</source>
        <translation>choisissez un patch, ou donnez deux commits</translation>
    </message>
    <message>
        <source>A patch</source>
        <translation>Un patch</translation>
    </message>
    <message>
        <source>Does a patch make PostgreSQL faster or slower, and where?</source>
        <translation>Un patch rend-il PostgreSQL plus rapide ou plus lent, et où ?</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Fonctions</translation>
    </message>
    <message>
        <source>a function, or a part of its name</source>
        <translation>une fonction, ou une partie de son nom</translation>
    </message>
    <message>
        <source>Profile of:</source>
        <translation>Profil de :</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Contre :</translation>
    </message>
    <message>
        <source>Search:</source>
        <translation>Chercher :</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Next, for a chart to attach:</source>
        <translation>Ensuite, pour un graphique à joindre :</translation>
    </message>
    <message>
        <source>The newest (%1) stands out: %2, or %3 against the level before it</source>
        <translation>Le plus récent (%1) se détache : %2, soit %3 face au niveau précédent</translation>
    </message>
    <message>
        <source>The newest (%1) is within the noise: %2, or %3 against the level before it</source>
        <translation>Le plus récent (%1) reste dans le bruit : %2, soit %3 face au niveau précédent</translation>
    </message>
    <message>
        <source>The cause most likely lies in the commits %1..%2.</source>
        <translation>La cause se trouve très probablement dans les commits %1..%2.</translation>
    </message>
    <message>
        <source>%1; it also takes &quot;auto&quot;</source>
        <translation>%1 ; &quot;auto&quot; convient aussi</translation>
    </message>
    <message>
        <source>name an experiment: a .toml file, pgbench scripts (.sql), or one of %1</source>
        <translation>nommez une expérience : un fichier .toml, des scripts pgbench (.sql), ou l&apos;une de %1</translation>
    </message>
    <message>
        <source>Runs experiments: .toml files, scripts as FILE.sql@WEIGHT, those of a study, or the presets %1.</source>
        <translation>Lance des expériences : fichiers .toml, scripts sous la forme FICHIER.sql@POIDS, celles d&apos;une étude, ou les préréglages %1.</translation>
    </message>
    <message>
        <source>With --dsn, runs on the tables of that database; it creates, drops and vacuums nothing.</source>
        <translation>Avec --dsn, tourne sur les tables de cette base ; rien n&apos;est créé, supprimé ni nettoyé.</translation>
    </message>
    <message>
        <source>a run in place makes nothing, so it can have no schema, setup or template</source>
        <translation>une exécution sur place ne crée rien, elle ne peut donc avoir ni schema, ni setup, ni template</translation>
    </message>
    <message>
        <source>%1; a run has an empty database of its own, so make the tables with setup or setup_file, or use those of --dsn with --in-place, or a copy of them with --set template=DATABASE</source>
        <translation>%1 ; une exécution a sa propre base, vide : créez les tables avec setup ou setup_file, ou utilisez celles de --dsn avec --in-place, ou leur copie avec --set template=BASE</translation>
    </message>
    <message>
        <source>A copy of the database %1.</source>
        <translation>Une copie de la base %1.</translation>
    </message>
    <message>
        <source>Experiment %1, with %2 (%3). It runs on your own tables, as they are.</source>
        <translation>Expérience %1, avec %2 (%3). Elle tourne sur vos propres tables, telles qu&apos;elles sont.</translation>
    </message>
    <message>
        <source>In place:</source>
        <translation>Sur place :</translation>
    </message>
    <message>
        <source>My database</source>
        <translation>Ma base</translation>
    </message>
    <message>
        <source>How does my script do on my own tables?</source>
        <translation>Que donne mon script sur mes propres tables ?</translation>
    </message>
    <message>
        <source>this is an archive of pg_dump; pg_restore -f FILE.sql turns it into SQL</source>
        <translation>ceci est une archive de pg_dump ; pg_restore -f FICHIER.sql la transforme en SQL</translation>
    </message>
    <message>
        <source>psql restores %1, without owners and privileges.</source>
        <translation>psql restaure %1, sans propriétaires ni privilèges.</translation>
    </message>
    <message>
        <source>the dump names a database of its own; make it without --create</source>
        <translation>la sauvegarde nomme sa propre base ; faites-la sans --create</translation>
    </message>
    <message>
        <source>a template or a dump needs a database of its own: %1</source>
        <translation>un modèle ou une sauvegarde demande sa propre base : %1</translation>
    </message>
    <message>
        <source>it ran on tables that the study does not hold</source>
        <translation>elle a tourné sur des tables que l&apos;étude ne contient pas</translation>
    </message>
    <message>
        <source>the runs are of one point, so nothing differs; export --chart flame shows its profile</source>
        <translation>les exécutions sont d&apos;un seul point, donc rien ne diffère ; export --chart flame montre son profil</translation>
    </message>
    <message>
        <source>No run has both a date and a result. -x names what else puts them in order.</source>
        <translation>Aucune exécution n&apos;a à la fois une date et un résultat. -x nomme ce qui les ordonne sinon.</translation>
    </message>
    <message>
        <source>In all, %1 takes %2 (%3), and %4 takes %5 (%6).</source>
        <translation>En tout, %1 prend %2 (%3), et %4 prend %5 (%6).</translation>
    </message>
    <message>
        <source>%1 short series are not joined, as they differ in %2.</source>
        <translation>%1 séries courtes ne sont pas réunies, car elles diffèrent par %2.</translation>
    </message>
    <message>
        <source>If that does not matter, forget it with --drop.</source>
        <translation>Si cela n&apos;a pas d&apos;importance, oubliez-le avec --drop.</translation>
    </message>
    <message>
        <source>Mark how many partitions, or which rate, keep the latency within this time, such as 2ms.</source>
        <translation>Indique combien de partitions, ou quel débit, gardent la latence sous ce temps, par exemple 2ms.</translation>
    </message>
    <message>
        <source>This is the built-in model; --ddl and --query ask a server.</source>
        <translation>Ceci est le modèle intégré ; --ddl et --query interrogent un serveur.</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Touchées</translation>
    </message>
    <message>
        <source>--%1 is for the built-in model; with --ddl, every kind of plan is tried on the build of --bindir</source>
        <translation>--%1 sert au modèle intégré ; avec --ddl, chaque type de plan est essayé sur la version de --bindir</translation>
    </message>
    <message>
        <source>SQL that makes the tables, such as what pg_dump -s writes.</source>
        <translation>Le SQL qui crée les tables, par exemple la sortie de pg_dump -s.</translation>
    </message>
    <message>
        <source>One statement on those tables, with its values written out.</source>
        <translation>Une instruction sur ces tables, avec ses valeurs écrites.</translation>
    </message>
    <message>
        <source>The PostgreSQL build to ask; by default the installed one.</source>
        <translation>La version de PostgreSQL à interroger ; par défaut, celle qui est installée.</translation>
    </message>
    <message>
        <source>Print the partitions that a query touches: on your own tables by asking a throw-away server, or by the built-in model.</source>
        <translation>Affiche les partitions que touche une requête : sur vos tables, en interrogeant un serveur jetable, ou par le modèle intégré.</translation>
    </message>
    <message>
        <source>Next, to try a cure in seconds:</source>
        <translation>Ensuite, pour essayer une correction en quelques secondes :</translation>
    </message>
    <message>
        <source>Tries the set-up and each script or query once, lists all mistakes, and stores nothing.</source>
        <translation>Essaie une fois la préparation et chaque script ou requête, liste toutes les erreurs et n&apos;enregistre rien.</translation>
    </message>
    <message>
        <source>PostgreSQL %2 has no setting &quot;%1&quot;</source>
        <translation>PostgreSQL %2 n&apos;a pas de paramètre « %1 »</translation>
    </message>
    <message>
        <source>Checking on %1</source>
        <translation>Vérification sur %1</translation>
    </message>
    <message>
        <source>%1: the set-up of the first point and each script work on %2.</source>
        <translation>%1 : la préparation du premier point et chaque script fonctionnent sur %2.</translation>
    </message>
    <message>
        <source>%1: the set-up of the first point and each query work on %2.</source>
        <translation>%1 : la préparation du premier point et chaque requête fonctionnent sur %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both a key and a variable; give the variable another name</source>
        <translation>« %1 » nomme à la fois une clé et une variable ; donnez un autre nom à la variable</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1 ; %2</translation>
    </message>
    <message>
        <source>a table of keys is expected here, under [[%1]]</source>
        <translation>une table de clés est attendue ici, sous [[%1]]</translation>
    </message>
    <message>
        <source>TOML wants text in quotes, and a list in brackets: %1</source>
        <translation>TOML veut le texte entre guillemets, et une liste entre crochets : %1</translation>
    </message>
    <message>
        <source>between double quotes a backslash is an escape; put this text between &apos;&apos;&apos; and &apos;&apos;&apos;</source>
        <translation>entre guillemets doubles, la barre oblique inverse est un échappement ; mettez ce texte entre &apos;&apos;&apos; et &apos;&apos;&apos;</translation>
    </message>
    <message>
        <source>%1 is given twice; give several values as a list in brackets</source>
        <translation>%1 est donné deux fois ; donnez plusieurs valeurs dans une liste entre crochets</translation>
    </message>
    <message>
        <source>queries are timed alone, so %1 is only for [[scripts]]</source>
        <translation>les requêtes sont chronométrées seules, donc %1 ne sert qu&apos;aux [[scripts]]</translation>
    </message>
    <message>
        <source>queries run as simple or as prepared</source>
        <translation>les requêtes s&apos;exécutent en mode simple ou prepared</translation>
    </message>
    <message>
        <source>queries are timed alone, and so without [[scripts]], a profile, a search for the rate, transactions or load_hosts</source>
        <translation>les requêtes sont chronométrées seules, donc sans [[scripts]], profil, recherche du débit, transactions ni load_hosts</translation>
    </message>
    <message>
        <source>a search for the rate needs a limit, such as p99_ms = 10</source>
        <translation>une recherche du débit demande une limite, par exemple p99_ms = 10</translation>
    </message>
    <message>
        <source>a percentile needs log = &quot;transactions&quot; or &quot;sampled&quot;</source>
        <translation>un centile demande log = &quot;transactions&quot; ou &quot;sampled&quot;</translation>
    </message>
    <message>
        <source>a search for the rate goes without repeats = &quot;auto&quot;, a profile and transactions</source>
        <translation>une recherche du débit se fait sans repeats = &quot;auto&quot;, profil ni transactions</translation>
    </message>
    <message>
        <source>the experiment needs a [[scripts]] or a [[queries]] table</source>
        <translation>l&apos;expérience demande une table [[scripts]] ou [[queries]]</translation>
    </message>
    <message>
        <source>pgbench cannot warm up for a time before a number of transactions; set warmup = 0</source>
        <translation>pgbench ne peut pas chauffer pendant un temps avant un nombre de transactions ; mettez warmup = 0</translation>
    </message>
    <message>
        <source>backends that last one transaction cannot be profiled</source>
        <translation>des processus serveur qui ne durent qu&apos;une transaction ne peuvent pas être profilés</translation>
    </message>
    <message>
        <source>in the set-up SQL, %1</source>
        <translation>dans le SQL de préparation, %1</translation>
    </message>
    <message>
        <source>a search for the rate has no key &quot;%1&quot;</source>
        <translation>une recherche du débit n&apos;a pas de clé « %1 »</translation>
    </message>
    <message>
        <source>a search for the rate takes one limit</source>
        <translation>une recherche du débit prend une seule limite</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>utilisez %1</translation>
    </message>
    <message>
        <source>a server setting goes under [settings], and a name of your own under [variables]</source>
        <translation>un paramètre du serveur va sous [settings], et un nom à vous sous [variables]</translation>
    </message>
    <message>
        <source>a server setting is written settings.NAME, and a name of your own variables.NAME</source>
        <translation>un paramètre du serveur s&apos;écrit settings.NOM, et un nom à vous variables.NOM</translation>
    </message>
    <message>
        <source>it is a key of the experiment, so move it above the first [table]</source>
        <translation>c&apos;est une clé de l&apos;expérience : placez-la au-dessus de la première [table]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no server setting</source>
        <translation>« %1 » n&apos;est pas un paramètre du serveur</translation>
    </message>
    <message>
        <source>a query has no key &quot;%1&quot;</source>
        <translation>une requête n&apos;a pas de clé « %1 »</translation>
    </message>
    <message>
        <source>a query needs a statement, as either sql or file</source>
        <translation>une requête demande une instruction, soit dans sql, soit dans file</translation>
    </message>
    <message>
        <source>a query is one statement; what comes before it goes into setup or [settings]</source>
        <translation>une requête est une seule instruction ; ce qui la précède va dans setup ou [settings]</translation>
    </message>
    <message>
        <source>two queries are named &quot;%1&quot;</source>
        <translation>deux requêtes s&apos;appellent « %1 »</translation>
    </message>
    <message>
        <source>the nearest valid name is &quot;%1&quot;</source>
        <translation>le nom valide le plus proche est « %1 »</translation>
    </message>
    <message>
        <source>the choices are %1</source>
        <translation>les choix sont %1</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>%1 prend l&apos;une des valeurs %2, et non « %3 »</translation>
    </message>
    <message>
        <source>a pooler keeps no prepared statement for one client; use query_mode = &quot;simple&quot;</source>
        <translation>un pooler ne garde pas d&apos;instruction préparée pour un seul client ; utilisez query_mode = &quot;simple&quot;</translation>
    </message>
    <message>
        <source>the run outran the time limit of %1 s</source>
        <translation>l&apos;exécution a dépassé la limite de %1 s</translation>
    </message>
    <message>
        <source>max_tries, which needs pgbench 15 or newer</source>
        <translation>max_tries, qui demande pgbench 15 ou plus récent</translation>
    </message>
    <message>
        <source>%1 has no [quick] table, so it runs at its full length.</source>
        <translation>%1 n&apos;a pas de table [quick], et s&apos;exécute donc en entier.</translation>
    </message>
    <message>
        <source>After a warm-up, %1 executions are timed and as many explained. Each is rolled back.</source>
        <translation>Après une chauffe, %1 exécutions sont chronométrées et autant sont expliquées. Chacune est annulée.</translation>
    </message>
    <message>
        <source>Runs: %1. Their time depends on the server.</source>
        <translation>Exécutions : %1. Leur durée dépend du serveur.</translation>
    </message>
    <message>
        <source>The first has no fixed rate, and the results choose the rates of the others.</source>
        <translation>La première n&apos;a pas de débit fixe, et les résultats choisissent les débits des autres.</translation>
    </message>
    <message>
        <source>the server gave no plan for it</source>
        <translation>le serveur n&apos;en a donné aucun plan</translation>
    </message>
    <message>
        <source>in the query, %1</source>
        <translation>dans la requête, %1</translation>
    </message>
    <message>
        <source>the query must be one statement</source>
        <translation>la requête doit être une seule instruction</translation>
    </message>
    <message>
        <source>write a value in place of $1; the prepared plans get the values as parameters</source>
        <translation>écrivez une valeur à la place de $1 ; les plans préparés reçoivent les valeurs en paramètres</translation>
    </message>
    <message>
        <source>the server refuses the query: %1</source>
        <translation>le serveur refuse la requête : %1</translation>
    </message>
    <message>
        <source>Latency by throughput</source>
        <translation>Latence selon le débit</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>%1 touched and %2 (%3)</source>
        <translation>%1 touchées et %2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s)</source>
        <translation>
            <numerusform>%n verrou</numerusform>
            <numerusform>%n verrous</numerusform>
        </translation>
    </message>
    <message>
        <source>Which partitions?</source>
        <translation>Quelles partitions ?</translation>
    </message>
    <message>
        <source>the touched partitions are lit</source>
        <translation>les partitions touchées sont en couleur</translation>
    </message>
    <message>
        <source>With other plans: %1.</source>
        <translation>Avec d&apos;autres plans : %1.</translation>
    </message>
    <message>
        <source>planning %1, execution %2</source>
        <translation>planification %1, exécution %2</translation>
    </message>
    <message>
        <source>These runs came without their plans, which only a study holds.</source>
        <translation>Ces exécutions sont venues sans leurs plans, que seule une étude conserve.</translation>
    </message>
    <message>
        <source>The plan of &quot;%1&quot;</source>
        <translation>Le plan de « %1 »</translation>
    </message>
    <message>
        <source>The plans of &quot;%1&quot; differ</source>
        <translation>Les plans de « %1 » diffèrent</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same plan on both sides</source>
        <translation>« %1 » a le même plan des deux côtés</translation>
    </message>
    <message>
        <source>the steps that differ are marked</source>
        <translation>les étapes qui diffèrent sont marquées</translation>
    </message>
    <message>
        <source>sibling partitions are folded</source>
        <translation>les partitions sœurs sont regroupées</translation>
    </message>
    <message>
        <source>Shows the first %1 of %2 steps.</source>
        <translation>Montre les %1 premières étapes sur %2.</translation>
    </message>
    <message>
        <source>Only the runs of [[queries]] have plans.</source>
        <translation>Seules les exécutions de [[queries]] ont des plans.</translation>
    </message>
    <message>
        <source>asked for %1, made %2</source>
        <translation>%1 demandés, %2 obtenus</translation>
    </message>
    <message>
        <source>holds at a rate of %1</source>
        <translation>tient à un débit de %1</translation>
    </message>
    <message>
        <source>No run has a fixed rate and a latency.</source>
        <translation>Aucune exécution n&apos;a de débit fixe et de latence.</translation>
    </message>
    <message>
        <source>limit: %1</source>
        <translation>limite : %1</translation>
    </message>
    <message>
        <source>modelled, with no server: every key is routed as a server routes it</source>
        <translation>modélisé, sans serveur : chaque clé est routée comme par un serveur</translation>
    </message>
    <message>
        <source>the %1 is never closed</source>
        <translation>le %1 n&apos;est jamais fermé</translation>
    </message>
    <message>
        <source>of psql&apos;s commands only \gexec is understood, and not %1</source>
        <translation>parmi les commandes de psql, seule \gexec est comprise, et non %1</translation>
    </message>
    <message>
        <source>its query was timed alone, which only benchscope run does</source>
        <translation>sa requête a été chronométrée seule, ce que seul benchscope run fait</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Highest rate</source>
        <translation>Débit maximal</translation>
    </message>
    <message>
        <source>The lower rate of %1 missed the limit, so the latency is not steady.</source>
        <translation>Le débit plus bas de %1 a manqué la limite : la latence n&apos;est donc pas stable.</translation>
    </message>
    <message>
        <source>Run for longer%1, and look for stalls or other load.</source>
        <translation>Exécutez plus longtemps%1, et cherchez des blocages ou une autre charge.</translation>
    </message>
    <message>
        <source>%1 is %2 with %3 than with %4</source>
        <translation>%1 est %2 avec %3 qu&apos;avec %4</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s)</source>
        <translation>
            <numerusform>%n autre change</numerusform>
            <numerusform>%n autres changent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no clear change in %n other(s)</source>
        <translation>
            <numerusform>pas de changement net pour %n autre</numerusform>
            <numerusform>pas de changement net pour %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 prend %2</translation>
    </message>
    <message>
        <source>%1 is the slowest of %2: it takes %3, against %4 for %5</source>
        <translation>%1 est la plus lente sur %2 : elle prend %3, contre %4 pour %5</translation>
    </message>
    <message>
        <source>Its plan lacks %1.</source>
        <translation>Son plan n&apos;a pas %1.</translation>
    </message>
    <message>
        <source>Its plan adds %1.</source>
        <translation>Son plan ajoute %1.</translation>
    </message>
    <message>
        <source>Its plan has %1 in place of %2.</source>
        <translation>Son plan a %1 à la place de %2.</translation>
    </message>
    <message>
        <source>Planning takes %1 and execution %2.</source>
        <translation>La planification prend %1 et l&apos;exécution %2.</translation>
    </message>
    <message>
        <source>It scans %1 of %2 partitions.</source>
        <translation>Elle parcourt %1 partitions sur %2.</translation>
    </message>
    <message>
        <source>Planning takes %1, against %2.</source>
        <translation>La planification prend %1, contre %2.</translation>
    </message>
    <message>
        <source>Execution takes %1, against %2.</source>
        <translation>L&apos;exécution prend %1, contre %2.</translation>
    </message>
    <message>
        <source>It scans %1 of %2 partitions, against %3 of %4.</source>
        <translation>Elle parcourt %1 partitions sur %2, contre %3 sur %4.</translation>
    </message>
    <message>
        <source>planning (ms)</source>
        <translation>planification (ms)</translation>
    </message>
    <message>
        <source>execution (ms)</source>
        <translation>exécution (ms)</translation>
    </message>
    <message>
        <source>locks</source>
        <translation>verrous</translation>
    </message>
    <message>
        <source>The query uses no partitioned table, and holds %1</source>
        <translation>La requête n&apos;utilise aucune table partitionnée, et tient %1</translation>
    </message>
    <message>
        <source>The query touches %1 of %2, and holds %3</source>
        <translation>La requête touche %1 sur %2, et tient %3</translation>
    </message>
    <message>
        <source>The server does not prepare it as &quot;%1&quot;: %2.</source>
        <translation>Le serveur ne la prépare pas sous la forme « %1 » : %2.</translation>
    </message>
    <message>
        <source>It was prepared as &quot;%1&quot;.</source>
        <translation>Elle a été préparée sous la forme « %1 ».</translation>
    </message>
    <message>
        <source>Measured on a throw-away PostgreSQL %1, with only the rows that the DDL inserts.</source>
        <translation>Mesuré sur un PostgreSQL %1 jetable, avec les seules lignes qu&apos;insère le DDL.</translation>
    </message>
    <message>
        <source>%1 stays within %2 up to %3</source>
        <translation>%1 reste sous %2 jusqu&apos;à %3</translation>
    </message>
    <message>
        <source>%1 stays within %2 up to %3, the highest rate that was tried</source>
        <translation>%1 reste sous %2 jusqu&apos;à %3, le plus haut débit essayé</translation>
    </message>
    <message>
        <source>Even the lowest rate, %1, misses the limit of %2 for the %3</source>
        <translation>Même le débit le plus bas, %1, manque la limite de %2 (%3)</translation>
    </message>
    <message>
        <source>No fixed rate was tried</source>
        <translation>Aucun débit fixe n&apos;a été essayé</translation>
    </message>
    <message>
        <source>At %1, a run gave no result.</source>
        <translation>À %1, une exécution n&apos;a donné aucun résultat.</translation>
    </message>
    <message>
        <source>At %1 it reached %2.</source>
        <translation>À %1, elle a atteint %2.</translation>
    </message>
    <message>
        <source>At %1, only %2 succeeded.</source>
        <translation>À %1, seuls %2 ont réussi.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>with %1, up to %2</source>
        <translation>avec %1, jusqu&apos;à %2</translation>
    </message>
    <message>
        <source>with %1, no rate holds it</source>
        <translation>avec %1, aucun débit ne la tient</translation>
    </message>
    <message numerus="yes">
        <source>At %1 it was at most %2, in %n run(s).</source>
        <translation>
            <numerusform>À %1, elle était de %2, sur %n exécution.</numerusform>
            <numerusform>À %1, elle était au plus de %2, sur %n exécutions.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no fixed rate, %1 made %2.</source>
        <translation>Sans débit fixe, avec %1 : %2.</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>limite</translation>
    </message>
    <message>
        <source>holds; the highest</source>
        <translation>tenue ; le plus haut</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>tenue</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manquée</translation>
    </message>
    <message>
        <source>no fixed rate</source>
        <translation>sans débit fixe</translation>
    </message>
    <message>
        <source>My tables</source>
        <translation>Mes tables</translation>
    </message>
    <message>
        <source>Your tables, as DDL or from pg_dump -s</source>
        <translation>Vos tables, en DDL ou issues de pg_dump -s</translation>
    </message>
    <message>
        <source>Your query, with its values written out</source>
        <translation>Votre requête, avec ses valeurs écrites</translation>
    </message>
    <message>
        <source>Ask a Throw-away Server</source>
        <translation>Interroger un serveur jetable</translation>
    </message>
    <message>
        <source>Paste your tables and a query, or keep these, and ask a throw-away server.</source>
        <translation>Collez vos tables et une requête, ou gardez celles-ci, puis interrogez un serveur jetable.</translation>
    </message>
    <message>
        <source>Queries:</source>
        <translation>Requêtes :</translation>
    </message>
    <message>
        <source>each ends with ; and is named by a -- comment before it</source>
        <translation>chacune finit par ; et tient son nom d&apos;un commentaire -- qui la précède</translation>
    </message>
    <message>
        <source>Executions:</source>
        <translation>Exécutions :</translation>
    </message>
    <message>
        <source>Limit of p99 (ms):</source>
        <translation>Limite du p99 (ms) :</translation>
    </message>
    <message>
        <source>Reconnect:</source>
        <translation>Reconnexion :</translation>
    </message>
    <message>
        <source>false; true gives each transaction a new connection</source>
        <translation>false ; true donne une nouvelle connexion à chaque transaction</translation>
    </message>
    <message>
        <source>Fixed rate:</source>
        <translation>Débit fixe :</translation>
    </message>
    <message>
        <source>none; or in tps</source>
        <translation>aucun ; ou en tps</translation>
    </message>
    <message>
        <source>Latency limit:</source>
        <translation>Limite de latence :</translation>
    </message>
    <message>
        <source>none; or a time such as 10ms</source>
        <translation>aucune ; ou un temps tel que 10ms</translation>
    </message>
    <message>
        <source>Most tries:</source>
        <translation>Essais au plus :</translation>
    </message>
    <message>
        <source>Fill factor:</source>
        <translation>Facteur de remplissage :</translation>
    </message>
    <message>
        <source>Transactions:</source>
        <translation>Transactions :</translation>
    </message>
    <message>
        <source>of each client, in place of a time</source>
        <translation>par client, à la place d&apos;une durée</translation>
    </message>
    <message>
        <source>My queries</source>
        <translation>Mes requêtes</translation>
    </message>
    <message>
        <source>What does each of my queries take, and with which plan?</source>
        <translation>Que prend chacune de mes requêtes, et avec quel plan ?</translation>
    </message>
    <message>
        <source>Up to which rate does the latency stay within my limit?</source>
        <translation>Jusqu&apos;à quel débit la latence reste-t-elle sous ma limite ?</translation>
    </message>
    <message>
        <source>pgbench&apos;s options</source>
        <translation>Options de pgbench</translation>
    </message>
    <message>
        <source>What do reconnecting, a latency limit, retries or the fill factor change?</source>
        <translation>Que changent la reconnexion, une limite de latence, les nouveaux essais ou le facteur de remplissage ?</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>Vérif&amp;ier</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>%1 pruned at the start</source>
        <translation>%1 élaguées au démarrage</translation>
    </message>
    <message>
        <source>never executed</source>
        <translation>jamais exécuté</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>lignes %1</translation>
    </message>
    <message>
        <source>buffers %1</source>
        <translation>tampons %1</translation>
    </message>
    <message>
        <source>a study may be a stranger&apos;s, so what it names is used only if you name it too; to agree, add: %1</source>
        <translation>une étude peut venir d&apos;un inconnu : ce qu&apos;elle nomme ne sert que si vous le nommez aussi ; pour accepter, ajoutez : %1</translation>
    </message>
    <message>
        <source>a run has either a duration or transactions</source>
        <translation>une exécution a soit une durée, soit un nombre de transactions</translation>
    </message>
    <message>
        <source>%1; a :variable there has no value, so give it one under [variables]</source>
        <translation>%1 ; une :variable n&apos;y a pas de valeur, donnez-lui-en une sous [variables]</translation>
    </message>
    <message>
        <source>latency_limit, which needs pgbench 11 or newer</source>
        <translation>latency_limit, qui demande pgbench 11 ou plus récent</translation>
    </message>
    <message>
        <source>%1; the dump may be of a newer PostgreSQL than this server</source>
        <translation>%1 ; la sauvegarde vient peut-être d&apos;un PostgreSQL plus récent que ce serveur</translation>
    </message>
    <message>
        <source>the server refuses the query: %1; add the rows that it needs to the DDL</source>
        <translation>le serveur refuse la requête : %1 ; ajoutez au DDL les lignes dont elle a besoin</translation>
    </message>
    <message>
        <source>The example study shows the stalls, from the preset slow-disks on emulated disks.</source>
        <translation>L&apos;étude d&apos;exemple montre les blocages, avec le préréglage slow-disks sur des disques émulés.</translation>
    </message>
    <message>
        <source>Nothing between %1 and %2 was run, so a higher rate may hold too.</source>
        <translation>Rien n&apos;a été exécuté entre %1 et %2 : un débit plus haut peut donc tenir aussi.</translation>
    </message>
    <message>
        <source>The search ended before it had confirmed %1 with a second run.</source>
        <translation>La recherche s&apos;est arrêtée avant d&apos;avoir confirmé %1 par une seconde exécution.</translation>
    </message>
    <message>
        <source>%1 of %2 runs have this warning; in one, %3</source>
        <translation>%1 exécutions sur %2 ont cet avertissement ; dans l&apos;une, %3</translation>
    </message>
    <message>
        <source>fewer failures</source>
        <translation>moins d&apos;échecs</translation>
    </message>
    <message>
        <source>%1 over the limit of %2</source>
        <translation>%1 au-delà de la limite de %2</translation>
    </message>
    <message>
        <source>This server was not seen to keep its generic plan.</source>
        <translation>On n&apos;a pas vu ce serveur garder son plan générique.</translation>
    </message>
    <message>
        <source>%1 failed on both sides</source>
        <translation>%1 a échoué des deux côtés</translation>
    </message>
    <message>
        <source>%1 failed with %2</source>
        <translation>%1 a échoué avec %2</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>%1 au pire</translation>
    </message>
    <message>
        <source>A prepared statement is slow until its plan is cached, so some runs may be made again, for longer.</source>
        <translation>Une requête préparée est lente tant que son plan n&apos;est pas en cache ; certaines exécutions peuvent donc être refaites, plus longuement.</translation>
    </message>
    <message>
        <source>Against the time around each, tps is lower in %1 of %2 (%3: %4 to %5)</source>
        <translation>Par rapport au temps qui entoure chacun, le débit est plus bas dans %1 cas sur %2 (%3 : %4 à %5)</translation>
    </message>
    <message>
        <source>No stalls at any point: the rate never falls under %1</source>
        <translation>Aucun ralentissement, en aucun point : le débit ne descend jamais sous %1</translation>
    </message>
    <message>
        <source>%1&apos;s transactions</source>
        <translation>le traitement sur %1</translation>
    </message>
    <message>
        <source>on the database&apos;s own tables; a script&apos;s writes stay, a timed query&apos;s do not</source>
        <translation>sur les tables de la base ; ce qu&apos;écrit un script reste, mais pas ce qu&apos;écrit une requête chronométrée</translation>
    </message>
    <message>
        <source>name the parameter that was swept with --x PARAM; these vary: %1</source>
        <translation>indiquez le paramètre balayé avec --x PARAM ; ceux-ci varient : %1</translation>
    </message>
    <message>
        <source>The parameter that was swept, such as partitions or scale; by default the runs&apos; own axis.</source>
        <translation>Le paramètre balayé, comme partitions ou scale ; par défaut, l’axe propre aux exécutions.</translation>
    </message>
    <message>
        <source>The metric, such as p99_ms; by default latency_avg_ms for partitions or a budget, and else tps.</source>
        <translation>La métrique, comme p99_ms ; par défaut latency_avg_ms pour les partitions ou un budget, et sinon tps.</translation>
    </message>
    <message>
        <source>The sweep was cut short; these are its finished runs.</source>
        <translation>Le balayage a été interrompu ; voici ses exécutions terminées.</translation>
    </message>
    <message>
        <source>a query is a statement that EXPLAIN takes, such as SELECT or UPDATE; check how its first word is spelt, or time it in [[scripts]]</source>
        <translation>une requête est une instruction qu&apos;accepte EXPLAIN, comme SELECT ou UPDATE ; vérifiez l&apos;orthographe de son premier mot, ou chronométrez-la dans [[scripts]]</translation>
    </message>
    <message>
        <source>A few more will hardly decide; run for longer%1, on a quiet machine.</source>
        <translation>Quelques répétitions de plus ne trancheront guère ; exécutez plus longtemps%1, sur une machine au repos.</translation>
    </message>
    <message>
        <source>In each set-up</source>
        <translation>Dans chaque configuration</translation>
    </message>
    <message>
        <source>Commits did not wait for the disk (%1=off).</source>
        <translation>Les validations n’ont pas attendu le disque (%1=off).</translation>
    </message>
    <message>
        <source>With %1, %2; with %3, %4</source>
        <translation>Avec %1, %2 ; avec %3, %4</translation>
    </message>
    <message>
        <source>A verdict allows for the number of points; an interval does not.</source>
        <translation>Un verdict tient compte du nombre de points, mais pas un intervalle.</translation>
    </message>
    <message>
        <source>Of repeats, the one with the lowest rate at any moment is shown.</source>
        <translation>Parmi les répétitions, celle dont le débit est tombé le plus bas est affichée.</translation>
    </message>
</context>
</TS>
