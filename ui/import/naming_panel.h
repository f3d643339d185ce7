#pragma once

#include "ui/import/likeness.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;

namespace benchscope {

/// What the user has chosen to call the runs of an import. An empty name changes nothing.
struct ImportNames {
    QString variant;
    /// The input has several variants of its own, which stay apart under the new name.
    bool keepsOwnVariants = false;
    QString group;

    /// The study's runs that had no variant, and the one that they get.
    std::vector<qint64> earlier;
    QString earlierVariant;

    void applyTo(Params& params) const;
};

/// Asks what to call the new runs and, if the study has runs like them, whether they are a new variant or repeats.
class NamingPanel : public QWidget {
    Q_OBJECT
public:
    explicit NamingPanel(QWidget* parent = nullptr);

    /// What the user has typed or chosen stays.
    void offer(const Likeness& likeness);

    [[nodiscard]] Relation relation() const;
    [[nodiscard]] ImportNames names() const;
    /// The new variant has the name of an earlier one, and so would pass for its repeats.
    [[nodiscard]] bool hasTakenName() const;

signals:
    void changed();

private:
    [[nodiscard]] QWidget* makeQuestion();
    void followRelation();
    void listEarlierVariants();
    [[nodiscard]] QString earlierName() const;

    Likeness m_likeness;
    bool m_isChosen = false;

    QLineEdit* m_name;
    QLineEdit* m_group;
    QLabel* m_groupLabel;
    QWidget* m_question = nullptr;
    QLabel* m_earlierCount;
    QLineEdit* m_earlierName;
    QLabel* m_earlierLabel;
    QButtonGroup* m_relations;
    QComboBox* m_repeated;
};

} // namespace benchscope
