#pragma once

#include <QDoubleSpinBox>

namespace benchscope {

/// Takes a comma and a point alike as the decimal mark, whatever the language and the system's locale, and knows no
/// groups of thousands. It writes numbers as the charts do.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(double least, double most, int decimals);

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    [[nodiscard]] QString textFromValue(double value) const override;
};

} // namespace benchscope
