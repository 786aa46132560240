from hallow.cli import main

raise SystemExit(main())
