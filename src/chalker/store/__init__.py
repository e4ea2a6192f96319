"""The database: tables, migrations, backups and change notices. All the SQL is here."""
