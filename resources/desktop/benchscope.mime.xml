<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-benchscope-study">
    <comment>Benchscope study</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="benchscope"/>
    <glob pattern="*.benchscope"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <!-- SQLite's application_id -->
        <match type="big32" offset="68" value="0x42534350"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
