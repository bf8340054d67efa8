# Sets `result` to the GLM target to link, or to nothing. The build and the installed package both use it.
macro(camkit_find_glm result)
  if(NOT TARGET glm::glm AND NOT TARGET glm)
    find_package(glm CONFIG QUIET)
    # GLM 1.0's plain target is a compiled library that nothing here needs.
    set(camkit_glm_candidates glm::glm-header-only glm::glm glm)
  else()
    # The parent's own target comes first, since it may carry GLM_FORCE_* macros.
    set(camkit_glm_candidates glm::glm glm)
  endif()
  set(${result} "")
  foreach(camkit_glm_candidate IN LISTS camkit_glm_candidates)
    if(NOT ${result} AND TARGET ${camkit_glm_candidate})
      set(${result} ${camkit_glm_candidate})
    endif()
  endforeach()
endmacro()
