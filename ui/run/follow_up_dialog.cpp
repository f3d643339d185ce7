#include "ui/run/follow_up_dialog.h"

#include "core/bench/sweep_study.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/plan_preview.h"
#include "ui/run/run_look.h"
#include "ui/run/saved_setup.h"
#include "ui/run/start_bar.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace benchscope {

FollowUpDialog::FollowUpDialog(bench::StoredSweep stored, Purpose purpose, RunningSweep& sweep, QWidget* parent)
    : QDialog(parent), m_stored(std::move(stored)), m_repeats(new QSpinBox), m_dsn(named(new QLineEdit, "dsn")),
      m_consent(named(new QPushButton, "consent")), m_preview(new PlanPreview), m_bar(new StartBar(sweep, *m_preview)) {
    constexpr int usualRepeats = 2;
    if (purpose == Purpose::AddRepeats) {
        m_repeats->setRange(1, 100);
        m_repeats->setValue(usualRepeats);
    }
    m_dsn->setPlaceholderText("host=db1 dbname=test");
    m_dsn->setText(SavedSetup::load().dsn);
    const auto paths = bench::unconfirmedPaths({.sources = {m_stored.source}});
    m_paths = paths.value_or(QStringList());
    m_paths.removeIf([](const QString& item) {
        return item.startsWith(bench::buildsPrefix) && isTrustedBuildFolder(item.section(u'=', 1));
    });
    layOut(purpose);

    connect(m_repeats, &QSpinBox::valueChanged, this, &FollowUpDialog::propose);
    connect(m_dsn, &QLineEdit::textEdited, this, &FollowUpDialog::askForConsent);
    connect(m_consent, &QPushButton::clicked, this, [this] {
        m_hasConsent = true;
        m_consent->setEnabled(false);
        propose();
    });
    connect(m_bar, &StartBar::failed, this, &FollowUpDialog::showFailure);
    connect(m_bar, &StartBar::closeWanted, this, &QDialog::close);

    if (!paths) {
        showFailure(paths.error());
        m_consent->hide();
    } else if (m_paths.isEmpty() && !m_stored.needsExistingServer) {
        m_hasConsent = true;
        m_consent->hide();
        propose();
    } else {
        askForConsent();
    }
}

void FollowUpDialog::layOut(Purpose purpose) {
    const bool resumes = purpose == Purpose::Resume;
    setWindowTitle(resumes ? Tr::tr("Resume") : Tr::tr("Add Repeats"));
    resize(860, 560);
    QLabel* heading =
        headingLabel(fill(resumes ? Tr::tr("Resume %1") : Tr::tr("Add repeats to %1"), m_stored.name), 1.3);
    heading->setWordWrap(true);
    QLabel* caution = sentenceLabel("caution");
    caution->setText(Tr::tr("The SQL and scripts below come from the study, and run as they are written. "
                            "Read them first if it is someone else's."));

    QPlainTextEdit* paths = named(codeEdit({}), "paths");
    paths->setReadOnly(true);
    paths->setPlainText(m_paths.join(u'\n'));
    const int lines = std::min(static_cast<int>(m_paths.size()), 5) + 1;
    paths->setFixedHeight(lines * paths->fontMetrics().lineSpacing() + 12);
    m_consent->setText(m_paths.isEmpty() ? Tr::tr("Connect and &Plan") : Tr::tr("Trust These and &Plan"));
    m_repeats->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_preview->layout()->setContentsMargins({});

    auto* layout = new QVBoxLayout(this);
    auto* form = new QFormLayout;
    layout->addWidget(heading);
    layout->addWidget(caution);
    layout->addLayout(form);
    const auto addIf = [&](bool isNeeded, const QString& label, QWidget* control) {
        control->setParent(this);
        control->setVisible(isNeeded);
        if (isNeeded) {
            form->addRow(labelFor(label, control), control);
        }
    };
    addIf(!resumes, Tr::tr("&More runs of each point:"), m_repeats);
    addIf(m_stored.needsExistingServer, Tr::tr("Connection string:"), m_dsn);
    addIf(!m_paths.isEmpty(), Tr::tr("Programs and folders:"), paths);

    layout->addWidget(m_consent, 0, Qt::AlignRight);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_bar);
    disarmReturn(this);
}

bench::Request FollowUpDialog::request() const {
    return {.sources = {m_stored.source},
            .overrides = {.assignments = {fill("%1=%2", m_stored.repeatsKey, m_stored.repeats + m_repeats->value())}},
            .dsn = m_stored.needsExistingServer ? std::optional(m_dsn->text()) : std::nullopt};
}

void FollowUpDialog::askForConsent() {
    m_hasConsent = false;
    m_consent->setEnabled(true);
    m_bar->refuse(m_paths.isEmpty()
                      ? Tr::tr("The study does not say where its server is. Name the same one as before.")
                      : Tr::tr("The study names programs and folders. None is used until you trust them."),
                  false);
    m_preview->showText(m_stored.source.text);
}

void FollowUpDialog::propose() {
    if (m_hasConsent) {
        m_bar->propose(request(), true, bench::Reach::Online);
    }
}

void FollowUpDialog::showFailure(const Error& error) {
    m_consent->setEnabled(true);
    m_bar->refuse(fill(Tr::tr("Error: %1."), error.sentence()));
    m_preview->showText(m_stored.source.text);
}

} // namespace benchscope
