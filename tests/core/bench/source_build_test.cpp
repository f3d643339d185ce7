#include "core/bench/builds/build_cache.h"
#include "core/bench/experiment/experiment_text.h"
#include "core/bench/sweep_study.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in_source.h"

namespace source_build_test {

using namespace benchscope;
using namespace benchscope::bench;
using namespace benchscope::test;

namespace {

const QString oneScript = "\n[[scripts]]\nsql = 'SELECT 1'";

Result<Experiment> experimentOf(const QString& keys, const Overrides& overrides = {}) {
    return parseExperiment({keys + oneScript, "/home/trial.toml"}, overrides);
}

QString buildsText(const Experiment& experiment) {
    QStringList builds;
    for (const auto& [name, folder, recipe] : experiment.builds) {
        builds << name + u'=' +
                      (recipe ? QStringList(QStringList{recipe->repository, recipe->rev} + recipe->patches).join(u' ')
                              : folder);
    }
    return builds.join("; ");
}

} // namespace

class SourceBuildTest : public QObject {
    Q_OBJECT
    std::unique_ptr<StandInSource> m_source;

    [[nodiscard]] SourceBuild patchedWith(const QByteArray& patch) const {
        return inspectRecipe(
                   {.repository = m_source->repository(), .patches = {writeFile(m_source->path("v1.patch"), patch)}})
            .value();
    }

    [[nodiscard]] SourceBuild withFlags(const QString& cflags = {}) const {
        return inspectRecipe({.repository = m_source->repository(), .cflags = cflags}).value();
    }

private slots:
    void init() { m_source = std::make_unique<StandInSource>(); }

    void aRecipeGivesItsBuilds_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a series") << "source = '/pg'\npatches = ['/1.patch', '/2.patch']"
                                  << "base=/pg HEAD; patched=/pg HEAD /1.patch /2.patch";
        QTest::newRow("commits") << "source = '/pg'\nrev = ['HEAD~1', 'HEAD']" << "HEAD~1=/pg HEAD~1; HEAD=/pg HEAD";
        QTest::newRow("named")
            << "[builds]\nold = '/opt/pg'\n'v3.1' = { source = '/pg', rev = 'next', patches = ['/v3.patch'] }"
            << "old=/opt/pg; v3.1=/pg next /v3.patch";
        QTest::newRow("no source") << "patches = ['1.patch']" << "patches needs a source";
        QTest::newRow("both") << "source = '/pg'\n[builds]\nold = '/opt/pg'"
                              << "trial.toml:3: an experiment has a source or [builds]";
        QTest::newRow("a slip") << "[builds]\nnew = { source = '/pg', patch = '1.patch' }" << "no key \"patch\"";
    }

    void aRecipeGivesItsBuilds() {
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        const auto experiment = experimentOf(keys);
        VERIFY_CONTAINS(experiment ? buildsText(*experiment) : experiment.error().sentence(), expected);
        if (experiment) {
            const Experiment again = parseExperiment({experimentText(*experiment), "again.toml"}).value();
            QCOMPARE(buildsText(again), expected);
            QCOMPARE(again.maxRepeats, 20);
        }
    }

    void repeatsAreAutomaticUnlessTheUserChoseThem() {
        const Overrides review{.quick = true, .lists = {{"source", {"/pg"}}, {"patches", {"a,b.patch"}}}};
        QCOMPARE(parseExperiment(*loadExperiment("clients"), review)->maxRepeats, 20);
        QVERIFY(!experimentOf("repeats = 6", review)->maxRepeats);
        QVERIFY(!experimentOf("source = '/pg'")->maxRepeats);
        QCOMPARE(experimentOf("source = '/pg'\nrev = ['HEAD~1', 'HEAD']")->roles.baseline, "HEAD~1");

        Overrides fixed = review;
        fixed.assignments << "repeats=2";
        QCOMPARE(parseExperiment(*loadExperiment("clients"), fixed)->repeats, 2);
    }

    void aStudyBuildsNothingUnasked() {
        const QString text = "builds.new = { source = '/pg', cflags = '-wrapper evil' }" + oneScript;
        const QStringList paths = unconfirmedPaths({.sources = {{text, "a.benchscope", true}}}).value();
        QVERIFY(paths.contains("builds.new.source=/pg") && paths.contains("builds.new.cflags=-wrapper evil"));
    }

    void aPatchAppliesHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("a diff") << QByteArray("diff") << QByteArray("diff");
        QTest::newRow("a mail") << QByteArray("diff --git")
                                << QByteArray("From: a\nSubject: [PATCH]\n\nText\n---\n\ndiff --git");
        QTest::newRow("CRLF") << QByteArray("\n") << QByteArray("\r\n");
    }

    void aPatchAppliesHoweverItWasSaved() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const QByteArray patch = m_source->diff("0.001", "0.789").replace(from, to);
        const QStringList before = m_source->state();

        // The cache lies inside another repository, as in a home folder that is one.
        const StandInSource home;
        BuildCache cache(home.repository() + "/.cache");
        const auto folder = cache.provide("patched", patchedWith(patch), {});
        VERIFY_OK(folder);
        QVERIFY(readFile(*folder + "/bin/postgres").contains("stand_in.delay=0.789"));
        QCOMPARE(m_source->state(), before);
    }

    void theUsersLineEndsDoNotReachTheBuild() {
        const SourceBuild build = patchedWith(m_source->diff("0.001", "0.789"));
        const QString settings = m_source->repository() + "/.git/config";
        writeFile(settings, readFile(settings) + "[core]\nautocrlf = true\neol = crlf\n");

        BuildCache cache(m_source->path("cache"));
        const auto folder = cache.provide("patched", build, {});
        VERIFY_OK(folder);
        QVERIFY(readFile(*folder + "/bin/postgres").contains("stand_in.delay=0.789"));
    }

    void aFaultNamesItsFileLineAndLog() {
        const QByteArray slower = m_source->diff("0.001", "0.002");
        const QByteArray wrong = m_source->diff("all[0]", "none[0]");
        BuildCache cache(m_source->path("cache"));
        const auto faultOf = [&](const QByteArray& patch) {
            const auto folder = cache.provide("patched", patchedWith(patch), {});
            return folder ? QString("none") : folder.error().sentence();
        };

        const QString broken = faultOf(wrong);
        QVERIFY2(broken.startsWith("src/backend/main.c:13: patched does not compile ("), qPrintable(broken));
        VERIFY_CONTAINS(readFile(broken.section("the log is ", 1)), "none[0]");
        VERIFY_CONTAINS(faultOf("Dear hackers,\n"), "v1.patch: this is no patch");

        m_source->change("0.001", "0.002");
        m_source->commit();
        VERIFY_CONTAINS(faultOf(slower),
                        QRegularExpression("v1.patch: the patch is already in commit .*, at src/backend/main.c:5;"));

        m_source->change("0.002", "0.003");
        m_source->commit();
        VERIFY_CONTAINS(
            faultOf(slower),
            QRegularExpression("v1.patch: the patch does not apply to commit .*, at src/backend/main.c:5;"));
    }

    void aWrongSourceIsRefusedAtOnce() {
        VERIFY_CONTAINS(inspectRecipe({.repository = m_source->path("")}).error().cause, "git cannot read this");
        VERIFY_CONTAINS(inspectRecipe({m_source->repository(), "--all"}).error().cause, "no commit \"--all\"");
        QVERIFY(!withFlags().leavesOutChanges);
        m_source->change("0.001", "0.002");
        QVERIFY(withFlags().leavesOutChanges);
    }

    void theCacheGoesByTreeAndFlagsAndKeepsItsBound() {
        const SourceBuild first = withFlags();
        m_source->commit();
        QVERIFY(withFlags().commit != first.commit && withFlags().key == first.key);
        const SourceBuild other = withFlags("-O1");
        QVERIFY(other.key != first.key);

        BuildCache cache(m_source->path("cache"), 1);
        VERIFY_OK(cache.provide("a", first, {}));
        VERIFY_OK(cache.provide("b", other, {}));
        int reports = 0;
        VERIFY_OK(cache.provide("a", first, {.onProgress = [&](const Progress&) { ++reports; }}));
        QCOMPARE(reports, 0);

        VERIFY_OK(BuildCache(m_source->path("cache"), 1).provide("c", withFlags("-O3"), {}));
        QVERIFY(!cache.has(first) && !cache.has(other) && cache.has(withFlags("-O3")));
    }

    void noBuildBeginsWhileAnotherMeasures() {
        BuildCache cache(m_source->path("cache"));
        auto measuring = BuildCache(m_source->path("cache")).holdForMeasuring({}).value();
        QStringList activities;
        const auto watch = [&](const Progress& progress) {
            activities << progress.activity.section(u' ', 0, 0);
            if (activities.size() == 2) {
                measuring.reset();
            }
        };

        VERIFY_OK(cache.provide("a", withFlags(), {.onProgress = watch}));
        QCOMPARE(activities.mid(0, 3), QStringList({"Waiting", "Waiting", "Building"}));
    }
};

} // namespace source_build_test

REGISTER_TEST(source_build_test, SourceBuildTest)
#include "source_build_test.moc"
