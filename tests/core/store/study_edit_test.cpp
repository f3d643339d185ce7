#include "core/store/study.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace study_edit_test {

using namespace benchscope;

class StudyEditTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    Study freshStudy() {
        return std::move(*Study::open(m_folder.filePath(QTest::currentTestFunction()), Study::Access::Write));
    }

private slots:
    void loadsDetailOnlyOnRequest() {
        Study study = freshStudy();
        const Run run = test::loggedRun({{"clients", 2.0}}, {30, 0, 40});
        VERIFY_OK(study.add({&run, 1}));
        QVERIFY(!study.runs(Study::Detail::Skip)->front().detail);
        QVERIFY(*study.runs(Study::Detail::Load)->front().detail == *run.detail);
    }

    void readsAgainOnlyWhatHasChanged() {
        Study study = freshStudy();
        VERIFY_OK(study.add(Runs{{.tps = 1}, {.tps = 2}, {.tps = 3}}));
        RunVersions versions;
        Runs known = *study.updated({}, versions);
        known[0].note = "held";
        known[1].note = "held";

        VERIFY_OK(study.relabel(std::array{known[1].id}, [](Run& run) { run.note = "changed"; }));
        VERIFY_OK(study.remove(std::array{known[2].id}));
        VERIFY_OK(study.add(Runs{{.note = "new", .tps = 4}}));
        QStringList notes;
        std::ranges::transform(*study.updated(known, versions), std::back_inserter(notes), &Run::note);
        QCOMPARE(notes, (QStringList{"held", "changed", "new"}));
    }

    void addsTheSameDataOnceButKeepsEqualRows() {
        Study study = freshStudy();
        Runs rows(2, {.params = {{"clients", 1.0}}, .tps = 100, .provenance = {.sources = {"a.txt"}}});
        QCOMPARE(study.add(rows)->size(), 2);
        rows.push_back(rows.front());
        rows.front().provenance.sources = {"copy of a.txt"};
        QCOMPARE(study.add(rows)->size(), 1);
        QCOMPARE(study.add(rows)->size(), 0);
    }

    void aRelabelledRunIsStillTheSameData() {
        Study study = freshStudy();
        const Runs original{test::loggedRun({}, {30})};
        VERIFY_OK(study.add(original));
        VERIFY_OK(study.relabel(std::vector<qint64>{1}, [](Run& run) {
            run.name = "better";
            run.params["variant"] = "patched";
        }));
        QCOMPARE(study.add(original)->size(), 0);
        const Run stored = study.runs(Study::Detail::Load)->front();
        QCOMPARE(stored.name, "better");
        QVERIFY(stored.detail);
    }

    void restoresARemovedRunUnderItsId() {
        Study study = freshStudy();
        VERIFY_OK(study.add(Runs{test::loggedRun({}, {30}), test::loggedRun({}, {40})}));
        const Run last = study.runs(Study::Detail::Load)->back();
        VERIFY_OK(study.remove(std::vector{last.id}));
        VERIFY_OK(study.add(Runs{test::loggedRun({}, {50})}));
        VERIFY_OK(study.restore({&last, 1}));
        const Runs runs = *study.runs(Study::Detail::Load);
        QCOMPARE(runs.size(), 3);
        QCOMPARE(runs[1].id, last.id);
        QVERIFY(*runs[1].detail == *last.detail);
    }
};

} // namespace study_edit_test

REGISTER_TEST(study_edit_test, StudyEditTest)
#include "study_edit_test.moc"
