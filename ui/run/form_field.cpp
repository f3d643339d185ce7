#include "ui/run/form_field.h"

#include "ui/run/run_look.h"

#include <QLabel>
#include <QVBoxLayout>

namespace benchscope {

FormField::FormField(const QString& key) : m_layout(new QVBoxLayout(this)), m_mistake(sentenceLabel("mistake")) {
    setObjectName(key);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    m_layout->addWidget(m_mistake);
    m_mistake->hide();
}

bool FormField::holds(const QString& entryKey) const {
    return key().endsWith(u'.') ? entryKey.startsWith(key()) : entryKey == key();
}

void FormField::showMistake(const QString& sentence) {
    say(m_mistake, sentence, true);
    m_mistake->setVisible(!sentence.isEmpty());
    focusProxy()->setAccessibleDescription(sentence);
}

void FormField::addControl(QWidget* control) {
    m_layout->insertWidget(m_layout->count() - 1, control);
    if (focusProxy() == nullptr) {
        setFocusProxy(control);
    }
}

} // namespace benchscope
