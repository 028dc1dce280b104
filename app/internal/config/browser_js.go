package config

import "colony/app/internal/browser"

// browserFolder returns the files in the best store that the browser allows, which may be memory.
func browserFolder() *Folder {
	local := localStorage{browser.Global("localStorage")}
	if !local.Truthy() {
		return FolderAt("")
	}
	database, err := openIndexedDB(local)
	if err != nil {
		return &Folder{store: local} // a later start moves what is written now
	}
	return &Folder{store: database}
}
