#include "ui/window/welcome_page.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QCommandLinkButton>
#include <QLabel>
#include <QVBoxLayout>

namespace benchscope {

QWidget* makeWelcomePage(const std::vector<std::pair<QAction*, QString>>& offers) {
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/benchscope.svg").pixmap(72));
    auto* title = new QLabel("Benchscope");
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    title->setFont(large);

    auto* page = named(new QWidget, "welcome");
    auto* layout = new QVBoxLayout(page);
    layout->addStretch(2);
    for (QLabel* label : {icon, title, new QLabel(Tr::tr("Drop or paste pgbench output anywhere in this window."))}) {
        layout->addWidget(label, 0, Qt::AlignHCenter);
    }
    layout->addSpacing(20);
    for (const auto& [action, sentence] : offers) {
        auto* button = named(new QCommandLinkButton(action->iconText(), sentence), action->objectName() + "Offer");
        button->setFixedSize(520, button->heightForWidth(520) + 4);
        QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
        layout->addWidget(button, 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
    return page;
}

} // namespace benchscope
