#include "core/wording/card.h"
#include "tests/support/checks.h"
#include "tests/support/pgbench_text.h"
#include "tests/support/registry.h"
#include "tests/ui/import/import_driver.h"
#include "ui/document/study_document.h"
#include "ui/window/run_actions.h"

namespace two_pastes_test {

using namespace benchscope;
using namespace benchscope::test;

QByteArray summaryWith(double tps, int clients = 4) {
    return SummaryText{.clients = clients, .tps = tps}.text();
}

/// An unnamed study that text is pasted into.
struct Pasting {
    [[nodiscard]] const Runs& runs() const { return *study.snapshot().runs; }
    [[nodiscard]] ImportDriver open(const QByteArray& text) const {
        return ImportDriver(text, study.snapshot().runs, study.snapshot().path);
    }

    void await(const std::function<void()>& change) {
        QSignalSpy changed(&study, &StudyDocument::runsChanged);
        change();
        QVERIFY(changed.wait(30'000));
    }

    void finish(const ImportDriver& driver) {
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.dialog.result(), QDialog::Accepted);
        await([&] { driver.dialog.addTo(study); });
    }
    void paste(const QByteArray& text) { finish(open(text)); }

    /// Types over what the action's question has filled in.
    void answer(const char* action, const Run& run, const QString& typed) {
        QWidget window;
        study.select({});
        std::ignore = makeRunActions(study, &window);
        study.select({run.id});
        window.findChild<QAction*>(action)->trigger();
        auto* field = window.findChild<QLineEdit*>();
        QTest::keyClicks(field, typed);
        await([&] { QTest::keyClick(field, Qt::Key_Return); });
    }

    [[nodiscard]] QStringList valuesOf(const QString& key) const {
        QStringList values;
        for (const Run& run : runs()) {
            values << textParam(run.params, key).value_or("");
        }
        return values;
    }

    [[nodiscard]] QString verdict() const {
        const Answer first = answersOf(runs()).at(0);
        return first.comparisons ? cardOf(first).headline : "no comparison";
    }

    StudyDocument study;
};

class TwoPastesTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_dataFolder;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", QFile::encodeName(m_dataFolder.path())); }

    void theSecondPasteGivesTheVerdictAndIsUndoneInOneStep() {
        Pasting pasting;
        const ImportDriver first = pasting.open(summaryWith(486));
        QVERIFY(!first.find("question")->isVisible());
        pasting.finish(first);

        const ImportDriver second = pasting.open(summaryWith(2809));
        QVERIFY(second.find("question")->isVisible() && second.dialog.makesComparison());
        QCOMPARE(second.text("earlierName"), "before");
        QCOMPARE(second.text("name"), "after");
        pasting.finish(second);
        QCOMPARE(pasting.valuesOf(param::variant), QStringList({"before", "after"}));
        VERIFY_CONTAINS(pasting.verdict(), "after gives 5.78× the tps of before");

        pasting.await([&] { pasting.study.undoStack().undo(); });
        QCOMPARE(pasting.valuesOf(param::variant), QStringList{""});
        pasting.await([&] { pasting.study.undoStack().redo(); });
        QCOMPARE(pasting.valuesOf(param::variant), QStringList({"before", "after"}));
    }

    void typingReplacesTheProposedNames() {
        Pasting pasting;
        pasting.paste(summaryWith(486));
        const ImportDriver second = pasting.open(summaryWith(2809));
        QTest::keyClicks(second.dialog.focusWidget(), "patched");
        second.fillIn("earlierName", "patched");
        QVERIFY(!second.find("import")->isEnabled());
        VERIFY_CONTAINS(second.status(), "a name of its own");

        second.fillIn("earlierName", "master");
        pasting.finish(second);
        QCOMPARE(pasting.valuesOf(param::variant), QStringList({"master", "patched"}));
    }

    void repeatsJoinTheVariantThatIsChosen() {
        Pasting pasting;
        pasting.paste(summaryWith(486));
        const ImportDriver second = pasting.open(summaryWith(490));
        second.click("repeats");
        QCOMPARE(second.find<QComboBox>("repeated")->currentText(), "before");
        pasting.finish(second);
        pasting.paste(summaryWith(2809));

        const ImportDriver fourth = pasting.open(summaryWith(480));
        QCOMPARE(fourth.text("name"), "after 2");
        QVERIFY(!fourth.find("earlierName")->isVisible());
        fourth.click("repeats");
        fourth.find<QComboBox>("repeated")->setCurrentText("before");
        pasting.finish(fourth);
        QCOMPARE(pasting.valuesOf(param::variant), QStringList({"before", "before", "after", "before"}));
    }

    void anotherScriptIsAnotherSetUp() {
        Pasting pasting;
        pasting.paste(summaryWith(17674).replace("TPC-B (sort of)", "select only"));
        pasting.paste(summaryWith(486).replace("TPC-B (sort of)", "simple update"));
        QCOMPARE(pasting.valuesOf(param::variant), QStringList({"select only", "simple update"}));
        VERIFY_CONTAINS(pasting.verdict(), "36.4×");
    }

    void anotherPointCarriesTheSweepOn() {
        Pasting pasting;
        pasting.paste(summaryWith(486, 4));
        pasting.paste(summaryWith(900, 8));
        QCOMPARE(designsOf(pasting.runs()).size(), 1U);
        QCOMPARE(designsOf(pasting.runs()).front().x, param::clients);
        QCOMPARE(pasting.valuesOf(param::variant), QStringList({"", ""}));
    }

    void theSamePasteAgainAddsNothing() {
        Pasting pasting;
        pasting.paste(summaryWith(486));
        pasting.paste(summaryWith(2809));
        const ImportDriver again = pasting.open(summaryWith(486));
        VERIFY_CONTAINS(again.status(), "has these runs already");
        QVERIFY(!again.find("import")->isEnabled());
    }

    void eachMailIsAGroupNamedByItsSubject() {
        Pasting pasting;
        pasting.paste("Hello,\n\nmaster: 680.5 tps\npatched: 956.5 tps\n");
        pasting.paste("RE: Many <b>partitions</b>\n\npartitions,tps\n100,900\n200,400\n");
        pasting.paste("Subject: Re: Late locks\n\nclients,tps_old,tps_new\n1,100,900\n");
        pasting.paste("Subject: Another patch\n\nclients,tps_old,tps_new\n1,120,130\n");
        pasting.paste("scale,tps\n1,100\n10,90\n");

        QStringList groups;
        std::ranges::transform(designsOf(pasting.runs()), std::back_inserter(groups), &Design::experiment);
        QCOMPARE(groups, QStringList({"", "Many <b>partitions</b>", "Late locks", "Another patch", "Pasted results"}));
    }

    void aVariantJoinsTheGroupOfTheEarlierRuns() {
        Pasting pasting;
        pasting.paste("Subject: Faster commits\n\n" + summaryWith(486));
        pasting.paste(summaryWith(2809));
        QCOMPARE(pasting.valuesOf(param::experiment), QStringList(2, "Faster commits"));
        VERIFY_CONTAINS(pasting.verdict(), "after gives 5.78× the tps of before");
    }

    void repeatsThatAreRenamedAreCompared() {
        Pasting pasting;
        pasting.paste(summaryWith(486));
        const ImportDriver second = pasting.open(summaryWith(2809));
        second.click("repeats");
        pasting.finish(second);
        QCOMPARE(pasting.verdict(), "no comparison");

        pasting.answer("rename", pasting.runs()[0], "old");
        pasting.answer("rename", pasting.runs()[1], "new");
        VERIFY_CONTAINS(pasting.verdict(), "5.78×");
    }

    void aWordTypedForAParameterNamesTheVariant() {
        Pasting pasting;
        pasting.paste(summaryWith(486));
        pasting.answer("setParameter", pasting.runs()[0], "before");
        QCOMPARE(pasting.valuesOf(param::variant), QStringList{"before"});
        pasting.answer("setParameter", pasting.runs()[0], "clients=8");
        QCOMPARE(pasting.valuesOf(param::clients), QStringList{"8"});
    }

    void laterFilesJoinTheirRunAndCanBeUndone() {
        Pasting pasting;
        const auto run = [&] {
            return Study::open(pasting.study.snapshot().path, Study::Access::Read)->runs(Study::Detail::Load)->at(0);
        };
        pasting.paste(summaryWith(100.123456));
        {
            const ImportDriver log = pasting.open(LogText{}.text());
            VERIFY_CONTAINS(log.notes(), "Run 1 joins the run of the study");
            pasting.finish(log);
        }
        {
            const ImportDriver tokyo = pasting.open("ts,n\n2023-11-15 07:13:21,5\n2023-11-15 07:13:22,3\n");
            VERIFY_CONTAINS(tokyo.status(), "its time zone is not known");
            tokyo.click("takeZone");
            QCOMPARE(tokyo.text("timeZone"), "+09:00");
            pasting.finish(tokyo);
        }
        QCOMPARE(pasting.runs().size(), 1U);
        QCOMPARE(run().detail->lanes.at("pasted text.n").at(1), 3);

        QUndoStack& steps = pasting.study.undoStack();
        pasting.await([&] { steps.undo(); });
        QVERIFY(run().timeline && run().detail->lanes.empty());
        pasting.await([&] { steps.undo(); });
        QVERIFY(!run().timeline && run().tps == 100.123456);

        pasting.await([&] { steps.redo(); });
        pasting.await([&] { steps.redo(); });
        QCOMPARE(pasting.runs().size(), 1U);
        QCOMPARE(run().detail->lanes.size(), 1U);
    }

    void whatWaitsForItsRunIsSavedToo() {
        const QTemporaryDir folder;
        Pasting pasting;
        pasting.paste("ts,n\n2023-11-14 22:13:21Z,5\n2023-11-14 22:13:22Z,3\n");
        pasting.await([&] { pasting.study.saveAs(folder.filePath("s.benchscope")); });
        pasting.paste(LogText{}.text());

        const Runs runs =
            Study::open(folder.filePath("s.benchscope"), Study::Access::Read)->runs(Study::Detail::Load).value();
        QCOMPARE(runs.at(0).detail->lanes.size(), 1U);
    }
};

} // namespace two_pastes_test

REGISTER_TEST(two_pastes_test, TwoPastesTest)
#include "two_pastes_test.moc"
