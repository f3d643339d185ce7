#pragma once

#include <QWidget>

#include <map>

class QComboBox;
class QGridLayout;

namespace benchscope {

/// Asks what each of a table's unknown columns means.
class ColumnMapper : public QWidget {
    Q_OBJECT
public:
    explicit ColumnMapper(QWidget* parent = nullptr);

    /// Headings that it already shows keep their place and their answer.
    void addHeadings(const QStringList& headings);
    /// As `ImportOptions::columns` takes them.
    [[nodiscard]] std::map<QString, QString> mapping() const;

signals:
    void mappingChanged();

private:
    QGridLayout* m_grid;
    std::map<QString, QComboBox*> m_choices;
};

} // namespace benchscope
